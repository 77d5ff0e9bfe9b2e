import { centreText, fillRounded, withAlpha, type Pen } from '#renderer/stage/paint.ts'
import { COLOURS, FONTS } from '#renderer/theme/tokens.ts'

/** Words on a dark plate, so that they can be read over anything. */
export function paintLabel(pen: Pen, text: string, colour: string, size: number): void {
  centreText(pen, `${size}px ${FONTS.display}`)
  const [width, height] = [pen.measureText(text).width + size * 0.8, size * 1.45]
  fillRounded(pen, { x: -width / 2, y: -height / 2, width, height }, size / 2, withAlpha(COLOURS.field, 0.85))
  pen.fillStyle = colour
  pen.fillText(text, 0, size * 0.05)
}
