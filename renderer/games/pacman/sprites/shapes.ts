import { FULL_TURN, withAlpha, fillRounded, type Pen } from '#renderer/stage/paint.ts'
import { COLOURS, FONTS } from '#renderer/ui/tokens.ts'
import { at } from '#shared/engine/basics.ts'

/** x, y, x, y and so on. */
type Points = readonly number[]

function trace(pen: Pen, points: Points): void {
  pen.beginPath()
  for (let index = 0; index < points.length; index += 2) pen.lineTo(at(points, index), at(points, index + 1))
}

export function strokeLine(pen: Pen, points: Points, colour: string, width: number): void {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: 'round', lineJoin: 'round' })
  trace(pen, points)
  pen.stroke()
}

export function fillPolygon(pen: Pen, points: Points, colour: string): void {
  pen.fillStyle = colour
  trace(pen, points)
  pen.fill()
}

export function strokeCircle(pen: Pen, radius: number, colour: string, width: number): void {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width })
  pen.beginPath()
  pen.arc(0, 0, radius, 0, FULL_TURN)
  pen.stroke()
}

export function fillOval(
  pen: Pen,
  x: number,
  y: number,
  radii: readonly [number, number],
  colour: string,
): void {
  pen.fillStyle = colour
  pen.beginPath()
  pen.ellipse(x, y, ...radii, 0, 0, FULL_TURN)
  pen.fill()
}

/** Words on a dark plate, so that they can be read over anything. */
export function paintLabel(pen: Pen, text: string, colour: string, size: number): void {
  Object.assign(pen, { font: `${size}px ${FONTS.display}`, textAlign: 'center', textBaseline: 'middle' })
  const [width, height] = [pen.measureText(text).width + size * 0.8, size * 1.45]
  fillRounded(pen, { x: -width / 2, y: -height / 2, width, height }, size / 2, withAlpha(COLOURS.field, 0.85))
  pen.fillStyle = colour
  pen.fillText(text, 0, size * 0.05)
}
