import { fillCircle, FULL_TURN, glowing, lighten, type Pen } from '#renderer/stage/paint.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import { range } from '#shared/engine/basics.ts'
import { DX, DY, type Direction } from '#shared/grid/direction.ts'
import type { Emblem, Look } from './looks.ts'

/** A head's radius, in cells. It is wider than its cell so that it can be found at a glance. */
export const HEAD_RADIUS = 0.78

/** Starts a path round the origin, of radius 1 or a little more. */
export function traceEmblem(pen: Pen, emblem: Emblem): void {
  pen.beginPath()
  if (emblem === 'circle') return pen.arc(0, 0, 1, 0, FULL_TURN)
  if (emblem === 'square') return pen.roundRect(-0.92, -0.92, 1.84, 1.84, 0.25)
  const [corners, radius] = emblem === 'diamond' ? [4, 1.25] : [6, 1.1]
  for (const corner of range(corners)) {
    const angle = (corner * FULL_TURN) / corners
    pen.lineTo(radius * Math.cos(angle), radius * Math.sin(angle))
  }
  pen.closePath()
}

/** Round the origin, with a radius of 1 and a glow out to 2. With no gaze, it is out. */
export function paintHead(pen: Pen, look: Look, gaze: Direction | undefined): void {
  const shade = pen.createLinearGradient(0, -1, 0, 1)
  shade.addColorStop(0, lighten(look.hue, 0.55))
  shade.addColorStop(1, look.hue)
  traceEmblem(pen, look.emblem)
  Object.assign(pen, { lineJoin: 'round', lineCap: 'round', strokeStyle: COLOURS.field, lineWidth: 0.5 })
  glowing(pen, look.bright, 0.7, () => pen.stroke())
  Object.assign(pen, { fillStyle: shade, strokeStyle: COLOURS.text, lineWidth: 0.16 })
  pen.fill()
  pen.stroke()
  for (const side of [-0.36, 0.36]) {
    if (gaze) paintEye(pen, side + DX[gaze] * 0.16, DY[gaze] * 0.24 - 0.04, gaze)
    else paintCross(pen, side)
  }
}

function paintEye(pen: Pen, x: number, y: number, gaze: Direction): void {
  fillCircle(pen, x, y, 0.34, '#ffffff')
  fillCircle(pen, x + DX[gaze] * 0.13, y + DY[gaze] * 0.13, 0.2, COLOURS.field)
}

function paintCross(pen: Pen, x: number): void {
  pen.strokeStyle = COLOURS.field
  pen.beginPath()
  for (const slope of [-0.2, 0.2]) {
    pen.moveTo(x - 0.2, -slope)
    pen.lineTo(x + 0.2, slope)
  }
  pen.stroke()
}
