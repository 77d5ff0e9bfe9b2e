import { darken, fillCircle, glowing, lighten, placed, type Pen } from '#renderer/stage/paint.ts'
import { circle, fillPath, rounded, strokePath } from '#renderer/stage/shapes.ts'
import { COLOURS, FONTS } from '#renderer/theme/tokens.ts'
import type { Colour } from '#shared/games/horsechess/board.ts'

// All the art is drawn round the origin, with a square of the track as its unit.

export const INK = '#1c0d10'
export const IVORY = '#fff6e0'
export const GILT = '#e9b949'

/** Each colour has a shape too. SVG paths, 100 across. */
export const EMBLEMS: Record<Colour, string> = {
  blue: 'M0 -46A46 46 0 1 0 0 46A46 46 0 1 0 0 -46Z',
  yellow: 'M0 -58L56 0L0 58L-56 0Z',
  green: 'M-41 -41H41V41H-41Z',
  red: 'M-45 -42H45V8Q40 38 0 56Q-40 38 -45 8Z',
}

export function paintEmblem(pen: Pen, colour: Colour, size: number, fill: string): void {
  placed(pen, 0, 0, size / 100, () => fillPath(pen, EMBLEMS[colour], fill))
}

export function paintText(pen: Pen, text: string | number, size: number, fill: string): void {
  // Fonts of a fraction of a pixel are laid out badly, so the text is large and the pen small.
  placed(pen, 0, 0, size / 100, () => {
    Object.assign(pen, { font: `100px ${FONTS.display}`, textAlign: 'center', fillStyle: fill })
    pen.fillText(String(text), 0, 36)
  })
}

/** From a light top to a dark bottom. */
export function sheen(pen: Pen, height: number, top: string, bottom: string): CanvasGradient {
  const gradient = pen.createLinearGradient(-height / 6, -height / 2, height / 6, height / 2)
  gradient.addColorStop(0, top)
  gradient.addColorStop(1, bottom)
  return gradient
}

/** Points down, at a horse that can move. */
export function paintPointer(pen: Pen): void {
  const arrow = new Path2D('M-0.22 -0.16H0.22L0 0.17Z')
  strokePath(pen, arrow, INK, 0.17)
  strokePath(pen, arrow, '#ffffff', 0.1)
  fillPath(pen, arrow, COLOURS.brand)
  strokePath(pen, arrow, COLOURS.brand, 0.03)
}

export function paintFootprint(pen: Pen, hue: string): void {
  fillCircle(pen, 0, 0, 0.22, INK)
  fillCircle(pen, 0, 0, 0.17, hue)
}

/** Where a move would land. */
export function paintLanding(pen: Pen, hue: string): void {
  glowing(pen, hue, 0.3, () => strokePath(pen, circle(0.52), darken(hue, 0.6), 0.18))
  strokePath(pen, circle(0.52), lighten(hue, 0.25), 0.1)
}

/** Over a horse that would be captured. */
export function paintCrosshair(pen: Pen): void {
  const ticks = new Path2D('M0 -0.7V-0.4M0 0.7V0.4M-0.7 0H-0.4M0.7 0H0.4')
  ticks.addPath(circle(0.56))
  strokePath(pen, ticks, INK, 0.15)
  strokePath(pen, ticks, '#ffffff', 0.07)
}

/** Over a horse that is in the way. */
export function paintBarrier(pen: Pen): void {
  fillCircle(pen, 0, 0, 0.3, '#ffffff')
  fillCircle(pen, 0, 0, 0.25, '#d81e2c')
  fillPath(pen, rounded(0.34, 0.1, 0.02), '#ffffff')
}

/** Round whatever is in play now: the nest of the player to act, or the chosen die. */
export function paintHalo(pen: Pen, size: number, hue: string): void {
  const frame = rounded(size, size, 0.3)
  glowing(pen, hue, 0.35, () => strokePath(pen, frame, lighten(hue, 0.35), 0.12))
  strokePath(pen, frame, '#ffffff', 0.045)
}
