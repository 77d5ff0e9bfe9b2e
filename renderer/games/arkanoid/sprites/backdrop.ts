// The shaft that the game is played in, in the field's units. Each stretch of levels has a sky of its own.
import {
  darken,
  fillCircle,
  fillRounded,
  glowing,
  lighten,
  mix,
  withAlpha,
  type Box,
  type Pen,
} from '#renderer/stage/paint.ts'
import { COLOURS } from '#renderer/ui/tokens.ts'
import { at, range } from '#shared/engine/basics.ts'
import { randomInt, seedRandom } from '#shared/engine/random.ts'
import { FIELD, PLATFORM } from '#shared/games/arkanoid/field.ts'
import { fillGlow, strokePath, verticalFade } from './pieces.ts'

const RAIL = 9

/** The field with its rails. */
export const FRAME: Box = { x: -RAIL, y: -RAIL, width: FIELD.width + 2 * RAIL, height: FIELD.height + RAIL }

/** Where a missed ball comes to its end. */
export const PIT_Y = PLATFORM.y + 26

// Cool colours only: the bricks are the warm ones.
const SKIES = ['#3d6bff', '#19b8c9', '#8a5cff', '#1fae8a', '#c850e0', '#5a8fd6']
const LEVELS_PER_SKY = 2

export function skyOf(level: number): string {
  return at(SKIES, Math.floor((level - 1) / LEVELS_PER_SKY) % SKIES.length)
}

function paintPlanet(pen: Pen, x: number, y: number, radius: number, sky: string): void {
  fillGlow(pen, x, y, radius * 1.9, sky, 0.3)
  const light = pen.createRadialGradient(x - radius / 2, y - radius / 2, 0, x, y, radius)
  light.addColorStop(0, mix(COLOURS.field, sky, 0.3))
  light.addColorStop(1, mix(COLOURS.field, sky, 0.1))
  fillCircle(pen, x, y, radius, light)
  pen.strokeStyle = withAlpha(sky, 0.22)
  pen.lineWidth = radius / 9
  pen.beginPath()
  // The far side of the ring is behind the planet.
  pen.ellipse(x, y, radius * 1.75, radius * 0.36, -0.35, -0.96, Math.PI + 0.96)
  pen.stroke()
}

/** Dim and small, so that nothing in it can be taken for the ball. */
export function paintSky(pen: Pen, box: Box, sky: string): void {
  const { x, y, width, height } = box
  const shade = (share: number): string => mix(COLOURS.field, sky, share)
  const random = seedRandom(SKIES.indexOf(sky) + 1)
  const within = (from: number, size: number): number => from + (randomInt(random, 0, 1000) * size) / 1000
  pen.save()
  fillRounded(pen, box, 0, verticalFade(pen, y, y + height, shade(0.04), shade(0.09), shade(0.2)))
  pen.clip()
  for (let star = 0; star < (width * height) / 900; star++) {
    const colour = withAlpha(lighten(sky, 0.6), within(0.15, 0.4))
    fillCircle(pen, within(x, width), within(y, height), within(0.25, 0.4), colour)
  }
  paintPlanet(
    pen,
    within(x + width * 0.15, width * 0.7),
    within(y + height * 0.68, height * 0.1),
    within(20, 16),
    sky,
  )
  pen.restore()
}

/** A floor that runs to the horizon under the platform. */
function paintPit(pen: Pen, sky: string): void {
  const depth = FIELD.height - PIT_Y
  const middle = FIELD.width / 2
  pen.save()
  const floor = verticalFade(pen, PIT_Y, FIELD.height, mix(COLOURS.field, sky, 0.24), COLOURS.field)
  fillRounded(pen, { x: 0, y: PIT_Y, width: FIELD.width, height: depth }, 0, floor)
  pen.clip()
  const across = range(6).map((line) => `M0 ${PIT_Y + depth * ((line + 1) / 6.3) ** 2}H${FIELD.width}`)
  const along = range(15).map((line) => `M${middle + (line - 7) * 15} ${PIT_Y}l${(line - 7) * 30} ${depth}`)
  strokePath(pen, [...across, ...along].join(''), withAlpha(sky, 0.28), 0.6)
  pen.restore()
  glowing(pen, sky, 9, () => strokePath(pen, `M0 ${PIT_Y}H${FIELD.width}`, lighten(sky, 0.25), 1.2))
}

/** They go over the bricks, which may stick out of the field. */
export function paintRails(pen: Pen, sky: string): void {
  const around = (out: number): string => {
    const [left, right, corner] = [-out, FIELD.width + out, out * 0.9]
    const turn = `a${corner} ${corner} 0 0 1 ${corner}`
    return `M${left} ${FIELD.height + RAIL}V${corner - out}${turn} ${-corner}H${right - corner}${turn} ${corner}V${FIELD.height + RAIL}`
  }
  strokePath(pen, around(RAIL / 2), darken(COLOURS.line, 0.25), RAIL)
  strokePath(pen, around(RAIL / 2), COLOURS.line, RAIL * 0.5)
  strokePath(pen, around(RAIL - 1), lighten(COLOURS.line, 0.22), 0.9)
  glowing(pen, sky, 7, () => strokePath(pen, around(0.7), lighten(sky, 0.35), 1.3))

  const sides = range(6).flatMap((lamp) =>
    [-RAIL / 2 - 0.5, FIELD.width + RAIL / 2 + 0.5].map((x) => `M${x} ${36 + lamp * 82}v16`),
  )
  const top = [38, 92, 146].map((x) => `M${x} ${-RAIL / 2 - 0.5}h16`)
  const lamps = [...sides, ...top].join('')
  strokePath(pen, lamps, COLOURS.ground, 4.6)
  glowing(pen, sky, 4, () => strokePath(pen, lamps, lighten(sky, 0.5), 1.8))
}

export function paintShaft(pen: Pen, sky: string): void {
  paintSky(pen, { x: 0, y: 0, width: FIELD.width, height: PIT_Y }, sky)
  paintPit(pen, sky)
}
