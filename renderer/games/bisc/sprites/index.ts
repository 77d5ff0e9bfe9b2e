import type { Texture } from 'pixi.js'
import { fillRounded, glowing, placed, type Pen } from '#renderer/stage/paint.ts'
import type { ViewContext } from '#renderer/stage/view.ts'
import { COLOURS, FONTS } from '#renderer/ui/tokens.ts'
import type { Direction } from '#shared/grid/direction.ts'
import { paintHead, traceEmblem } from './head.ts'
import type { Look } from './looks.ts'

type Bake = ViewContext['bake']

export interface SeatSprites {
  heads: Record<Direction | 'OUT', Texture>
  /** Plain colours, to be stretched. */
  hue: Texture
  bright: Texture
  core: Texture
  /** The emblem, for the bar of shares. */
  badge: Texture
}

export function bakeColour(bake: Bake, colour: string): Texture {
  return bake(4, 4, (pen) => {
    pen.fillStyle = colour
    pen.fillRect(0, 0, 4, 4)
  })
}

export function bakeSeat(bake: Bake, look: Look, headRadius: number, badgeRadius: number): SeatSprites {
  const round = (radius: number, paint: (pen: Pen) => void): Texture => {
    const half = Math.ceil(radius * 2.2)
    return bake(2 * half, 2 * half, (pen) => placed(pen, half, half, radius, () => paint(pen)))
  }
  const head = (gaze?: Direction): Texture => round(headRadius, (pen) => paintHead(pen, look, gaze))
  return {
    heads: { UP: head('UP'), LEFT: head('LEFT'), DOWN: head('DOWN'), RIGHT: head('RIGHT'), OUT: head() },
    hue: bakeColour(bake, look.hue),
    bright: bakeColour(bake, look.bright),
    core: bakeColour(bake, look.core),
    badge: round(badgeRadius, (pen) => {
      traceEmblem(pen, look.emblem)
      pen.fillStyle = COLOURS.field
      pen.fill()
    }),
  }
}

/** A word of the countdown. */
export function bakeWord(bake: Bake, word: string, pixels: number, glow: string): Texture {
  const width = pixels * (word.length * 0.85 + 0.8)
  return bake(width, pixels * 1.8, (pen) => {
    Object.assign(pen, { font: `${pixels}px ${FONTS.display}`, textAlign: 'center', textBaseline: 'middle' })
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
  Object.assign(pen, { font: `700 ${pixels}px ${FONTS.text}`, textAlign: 'center', textBaseline: 'middle' })
  const letters = Array.from(name)
  let text = name
  while (pen.measureText(text).width > LONGEST_TAG_EMS * pixels && letters.pop())
    text = `${letters.join('')}…`
  const width = pen.measureText(text).width + pixels * 1.2
  fillRounded(pen, { x: -width / 2, y: -2.1 * pixels, width, height: 1.7 * pixels }, pixels / 2, look.bright)
  pen.beginPath()
  pen.moveTo(-pixels / 2, -pixels / 2)
  pen.lineTo(pixels / 2, -pixels / 2)
  pen.lineTo(0, 0)
  pen.fill()
  pen.fillStyle = COLOURS.field
  pen.fillText(text, 0, -1.2 * pixels)
}

/** Its tip is in the middle of the texture. */
export function bakeTag(bake: Bake, name: string, look: Look, pixels: number): Texture {
  const half = { x: Math.ceil(pixels * (LONGEST_TAG_EMS / 2 + 1)), y: Math.ceil(pixels * 2.2) }
  return bake(2 * half.x, 2 * half.y, (pen) =>
    placed(pen, half.x, half.y, 1, () => paintTag(pen, name, look, pixels)),
  )
}

/** Points right, or left if `sign` is -1. */
export function bakeChevron(bake: Bake, look: Look, pixels: number, sign: number): Texture {
  return bake(pixels, pixels, (pen) =>
    placed(pen, pixels / 2, pixels / 2, pixels, () => {
      Object.assign(pen, { strokeStyle: look.bright, lineWidth: 0.2, lineCap: 'round', lineJoin: 'round' })
      pen.moveTo(-0.15 * sign, -0.35)
      pen.lineTo(0.2 * sign, 0)
      pen.lineTo(-0.15 * sign, 0.35)
      pen.stroke()
    }),
  )
}
