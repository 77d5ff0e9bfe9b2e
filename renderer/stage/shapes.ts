import { at } from '#shared/engine/basics.ts'
import { FULL_TURN, type Pen } from './paint.ts'

/** A path, or one in SVG's notation. */
type Path = Path2D | string

/** x, y, x, y and so on. */
type Points = readonly number[]

function toPath2D(path: Path): Path2D {
  return typeof path === 'string' ? new Path2D(path) : path
}

export function fillPath(pen: Pen, path: Path, fill: Pen['fillStyle']): void {
  pen.fillStyle = fill
  pen.fill(toPath2D(path))
}

/** With round ends and corners. */
export function strokePath(pen: Pen, path: Path, colour: string, width: number): void {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: 'round', lineJoin: 'round' })
  pen.stroke(toPath2D(path))
}

/** Round the origin. */
export function circle(radius: number): Path2D {
  const path = new Path2D()
  path.arc(0, 0, radius, 0, FULL_TURN)
  return path
}

/** Round the origin. */
export function rounded(width: number, height: number, radius: number): Path2D {
  const path = new Path2D()
  path.roundRect(-width / 2, -height / 2, width, height, radius)
  return path
}

function polyline(points: Points): Path2D {
  const path = new Path2D()
  for (let index = 0; index < points.length; index += 2) path.lineTo(at(points, index), at(points, index + 1))
  return path
}

export function strokeLine(pen: Pen, points: Points, colour: string, width: number): void {
  strokePath(pen, polyline(points), colour, width)
}

export function fillPolygon(pen: Pen, points: Points, fill: Pen['fillStyle']): void {
  fillPath(pen, polyline(points), fill)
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

/** Evenly through some colours. */
export function verticalFade(pen: Pen, top: number, bottom: number, ...colours: string[]): CanvasGradient {
  const fade = pen.createLinearGradient(0, top, 0, bottom)
  colours.forEach((colour, index) => fade.addColorStop(index / (colours.length - 1), colour))
  return fade
}
