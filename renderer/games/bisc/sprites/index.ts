import type { Texture } from 'pixi.js'
import { centreText, fillRounded, glowing, withAlpha, type Pen } from '#renderer/stage/paint.ts'
import { circle, fillPath, fillPolygon, strokeLine, strokePath } from '#renderer/stage/shapes.ts'
import { bakeAround, bakeCentred, type Baker } from '#renderer/stage/textures.ts'
import { COLOURS, FONTS } from '#renderer/theme/tokens.ts'
import type { Direction } from '#shared/grid/direction.ts'
import { paintHead, traceEmblem } from './head.ts'
import type { Look } from './looks.ts'

export interface SeatSprites {
  heads: Record<Direction | 'OUT', Texture>
  /** Plain colours, to be stretched. */
  hue: Texture
  bright: Texture
  core: Texture
  /** The emblem, for the bar of shares. */
  badge: Texture
}

export function bakeColour(baker: Baker, colour: string): Texture {
  return baker.bake(4, 4, (pen) => {
    pen.fillStyle = colour
    pen.fillRect(0, 0, 4, 4)
  })
}

export function bakeSeat(baker: Baker, look: Look, headRadius: number, badgeRadius: number): SeatSprites {
  const round = (radius: number, paint: (pen: Pen) => void): Texture =>
    bakeAround(baker, { x: 2.2, y: 2.2 }, radius, paint)
  const head = (gaze?: Direction): Texture => round(headRadius, (pen) => paintHead(pen, look, gaze))
  return {
    heads: { UP: head('UP'), LEFT: head('LEFT'), DOWN: head('DOWN'), RIGHT: head('RIGHT'), OUT: head() },
    hue: bakeColour(baker, look.hue),
    bright: bakeColour(baker, look.bright),
    core: bakeColour(baker, look.core),
    badge: round(badgeRadius, (pen) => {
      traceEmblem(pen, look.emblem)
      pen.fillStyle = COLOURS.field
      pen.fill()
    }),
  }
}

export function bakeWord(baker: Baker, word: string, pixels: number, glow: string): Texture {
  const width = pixels * (word.length * 0.85 + 0.8)
  return baker.bake(width, pixels * 1.8, (pen) => {
    centreText(pen, `${pixels}px ${FONTS.display}`)
    Object.assign(pen, {
      fillStyle: COLOURS.text,
      strokeStyle: glow,
      lineWidth: pixels / 9,
      lineJoin: 'round',
    })
    glowing(pen, glow, pixels / 4, () => pen.strokeText(word, width / 2, pixels * 0.95))
    pen.fillText(word, width / 2, pixels * 0.95)
  })
}

const LONGEST_TAG_EMS = 10

/** A name on a tag whose tip is at the origin. */
export function paintTag(pen: Pen, name: string, look: Look, pixels: number): void {
  centreText(pen, `700 ${pixels}px ${FONTS.text}`)
  const letters = Array.from(name)
  let text = name
  while (pen.measureText(text).width > LONGEST_TAG_EMS * pixels && letters.pop())
    text = `${letters.join('')}…`
  const width = pen.measureText(text).width + pixels * 1.2
  fillRounded(pen, { x: -width / 2, y: -2.1 * pixels, width, height: 1.7 * pixels }, pixels / 2, look.bright)
  fillPolygon(pen, [-pixels / 2, -pixels / 2, pixels / 2, -pixels / 2, 0, 0], look.bright)
  pen.fillStyle = COLOURS.field
  pen.fillText(text, 0, -1.2 * pixels)
}

/** Its tip is in the middle of the texture. */
export function bakeTag(baker: Baker, name: string, look: Look, pixels: number): Texture {
  const reach = { x: pixels * (LONGEST_TAG_EMS / 2 + 1), y: pixels * 2.2 }
  return bakeAround(baker, reach, 1, (pen) => paintTag(pen, name, look, pixels))
}

/** Points right. */
export function bakeChevron(baker: Baker, look: Look, pixels: number): Texture {
  return bakeCentred(baker, { width: pixels, height: pixels }, pixels, (pen) =>
    strokeLine(pen, [-0.15, -0.35, 0.2, 0, -0.15, 0.35], look.bright, 0.2),
  )
}

/** The bubble round a head that is safe. */
export function bakeShield(baker: Baker, look: Look, headRadius: number): Texture {
  return bakeAround(baker, { x: 3, y: 3 }, headRadius, (pen) => {
    fillPath(pen, circle(2.1), withAlpha(look.core, 0.2))
    glowing(pen, look.bright, 0.6, () => strokePath(pen, circle(2.1), look.core, 0.2))
  })
}

export function bakeCrown(baker: Baker, headRadius: number): Texture {
  const crown = 'M-.7 .4 L-.85 -.45 L-.35 -.05 L0 -.6 L.35 -.05 L.85 -.45 L.7 .4 Z'
  return bakeAround(baker, { x: 1.1, y: 0.9 }, headRadius, (pen) => {
    strokePath(pen, crown, COLOURS.field, 0.3)
    fillPath(pen, crown, COLOURS.gold)
  })
}

/** A warning triangle. */
export function bakeAlarm(baker: Baker, headRadius: number): Texture {
  const triangle = 'M0 -1 L1.05 .8 L-1.05 .8 Z'
  return bakeAround(baker, { x: 1.5, y: 1.5 }, headRadius, (pen) => {
    strokePath(pen, triangle, COLOURS.field, 0.6)
    strokePath(pen, triangle, COLOURS.text, 0.25)
    fillPath(pen, triangle, COLOURS.text)
    strokePath(pen, 'M0 -.4 V.15 M0 .55 V.56', COLOURS.field, 0.28)
  })
}

/** Four corners that pick out a head. */
export function bakeSights(baker: Baker, headRadius: number): Texture {
  const corners = 'M-1.7 -.9 V-1.7 H-.9 M.9 -1.7 H1.7 V-.9 M1.7 .9 V1.7 H.9 M-.9 1.7 H-1.7 V.9'
  return bakeAround(baker, { x: 2.1, y: 2.1 }, headRadius, (pen) => {
    strokePath(pen, corners, COLOURS.field, 0.5)
    strokePath(pen, corners, COLOURS.text, 0.24)
  })
}
