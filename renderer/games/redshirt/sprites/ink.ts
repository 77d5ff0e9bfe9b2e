import { FULL_TURN, type Pen } from '#renderer/stage/paint.ts'
import { strokeLine } from '#renderer/stage/shapes.ts'

// Characters are drawn like a cartoon, round the origin, in cells.

export type Point = readonly [x: number, y: number]

export const INK = '#0a0c1a'
const OUTLINE = 0.09

/** Fills what `shape` adds to the path, with a dark outline. */
export function inked(pen: Pen, fill: string, shape: () => void): void {
  pen.beginPath()
  shape()
  pen.lineJoin = 'round'
  pen.lineWidth = OUTLINE
  pen.strokeStyle = INK
  pen.stroke()
  pen.fillStyle = fill
  pen.fill()
}

export function blob(pen: Pen, fill: string, [x, y]: Point, radiusX: number, radiusY = radiusX): void {
  inked(pen, fill, () => pen.ellipse(x, y, radiusX, radiusY, 0, 0, FULL_TURN))
}

export function trace(pen: Pen, points: readonly Point[]): void {
  for (const [x, y] of points) pen.lineTo(x, y)
}

/** A line with a dark outline. */
export function limb(pen: Pen, colour: string, width: number, points: readonly Point[]): void {
  strokeLine(pen, points.flat(), INK, width + OUTLINE)
  strokeLine(pen, points.flat(), colour, width)
}

/** A walk or a wriggle has this many frames. */
export const FRAME_COUNT = 4

/** From -1 to 1 and back over the frames. */
export function swingOf(frame: number): number {
  return Math.sin((frame / FRAME_COUNT) * FULL_TURN)
}
