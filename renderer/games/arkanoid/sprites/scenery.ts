// The night outside, in the field's units. The field shows a slice of it, and the room around it the rest.
import {
  fillCircle,
  fillRounded,
  glowing,
  lighten,
  mix,
  withAlpha,
  type Box,
  type Pen,
} from '#renderer/stage/paint.ts'
import { fillPath, strokePath, verticalFade } from '#renderer/stage/shapes.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import { at, range } from '#shared/engine/basics.ts'
import { randomInt, seedRandom } from '#shared/engine/random.ts'
import { FIELD, PLATFORM } from '#shared/games/arkanoid/field.ts'
import { fillGlow } from './pieces.ts'

/** Where a missed ball comes to its end. */
export const HORIZON_Y = PLATFORM.y + 26

// Cool colours only: the bricks are the warm ones.
const SKIES = ['#3d6bff', '#19b8c9', '#8a5cff', '#1fae8a', '#c850e0', '#5a8fd6']
const LEVELS_PER_SKY = 2
const MIDDLE = FIELD.width / 2
const PEAK_SPACING = 26

export function skyOf(level: number): string {
  return at(SKIES, Math.floor((level - 1) / LEVELS_PER_SKY) % SKIES.length)
}

/** The stars are dim and small, so that none can be taken for the ball. */
export function paintSky(pen: Pen, box: Box, sky: string): void {
  const { x, y, width, height } = box
  const shade = (fraction: number): string => mix(COLOURS.field, sky, fraction)
  const random = seedRandom(SKIES.indexOf(sky))
  const within = (from: number, size: number): number => from + (randomInt(random, 0, 1000) * size) / 1000
  fillRounded(
    pen,
    box,
    0,
    verticalFade(pen, y, y + height, shade(0.04), shade(0.07), shade(0.12), shade(0.26)),
  )
  for (let star = 0; star < (width * height) / 900; star++) {
    const colour = withAlpha(lighten(sky, 0.6), within(0.15, 0.45))
    fillCircle(pen, within(x, width), within(y, height), within(0.25, 0.45), colour)
  }
}

export function paintPlanet(pen: Pen, x: number, y: number, radius: number, sky: string): void {
  const paintRing = (fromAngle: number): void => {
    for (const [reach, width, alpha] of [
      [1.55, 0.13, 0.4],
      [1.8, 0.05, 0.3],
    ] as const) {
      pen.beginPath()
      pen.ellipse(x, y, radius * reach, radius * reach * 0.22, -0.35, fromAngle, fromAngle + Math.PI)
      Object.assign(pen, {
        strokeStyle: withAlpha(lighten(sky, 0.3), alpha),
        lineWidth: radius * width,
        lineCap: 'butt',
      })
      pen.stroke()
    }
  }
  fillGlow(pen, x, y, radius * 2.4, sky, 0.4)
  paintRing(Math.PI)
  const light = pen.createRadialGradient(
    x - radius * 0.55,
    y - radius * 0.55,
    0,
    x - radius * 0.3,
    y - radius * 0.3,
    radius * 1.3,
  )
  light.addColorStop(0, mix(COLOURS.field, lighten(sky, 0.2), 0.75))
  light.addColorStop(1, mix(COLOURS.field, sky, 0.08))
  fillCircle(pen, x, y, radius, light)
  paintRing(0)
}

/** They are low behind the field, and rise to either side of it. */
export function paintMountains(pen: Pen, box: Box, sky: string): void {
  const random = seedRandom(SKIES.indexOf(sky))
  for (const { height, shade } of [
    { height: 0.3, shade: 0.13 },
    { height: 0.17, shade: 0.06 },
  ]) {
    const peaks = range(Math.ceil(box.width / PEAK_SPACING) + 2).map((index) => {
      const x = box.x + (index - 1) * PEAK_SPACING + randomInt(random, 0, PEAK_SPACING / 2)
      const tallest = Math.min(420, Math.max(0, Math.abs(x - MIDDLE) - MIDDLE)) * height
      return `L${x} ${HORIZON_Y - (tallest * randomInt(random, 45, 100)) / 100}`
    })
    fillPath(pen, `M${box.x} ${HORIZON_Y}${peaks.join('')}V${HORIZON_Y}Z`, mix(COLOURS.field, sky, shade))
  }
}

/** A grid that runs to the horizon. `brightness` is from 0 to 1. */
export function paintFloor(pen: Pen, box: Box, sky: string, brightness: number): void {
  const depth = FIELD.height - HORIZON_Y
  const lineCount = Math.ceil(box.width / 30)
  const floor = verticalFade(
    pen,
    HORIZON_Y,
    FIELD.height,
    mix(COLOURS.field, sky, 0.24 * brightness),
    COLOURS.field,
  )
  fillRounded(pen, { ...box, y: HORIZON_Y }, 0, floor)
  const across = range(6).map(
    (line) => `M${box.x} ${HORIZON_Y + depth * ((line + 1) / 6.3) ** 2}h${box.width}`,
  )
  const along = range(2 * lineCount + 1).map((line) => {
    const out = (line - lineCount) * 15
    return `M${MIDDLE + out} ${HORIZON_Y}l${3 * out} ${1.5 * depth}`
  })
  strokePath(pen, [...across, ...along].join(''), withAlpha(sky, 0.3 * brightness), 0.6)
  const edge = withAlpha(lighten(sky, 0.25), brightness ** 2)
  glowing(pen, sky, 9, () => strokePath(pen, `M${box.x} ${HORIZON_Y}h${box.width}`, edge, 1.2))
}
