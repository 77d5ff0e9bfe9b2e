import { fillCircle, glowing, lighten, withAlpha, type Pen } from '#renderer/stage/paint.ts'
import type { Direction } from '#shared/grid/direction.ts'

// All art here is drawn round the origin, in the rules' pixels: 8 to a tile.

export const PAC_MAN_COLOUR = '#ffe135'
export const DOT_COLOUR = '#ffe3c2'
export const PAC_MAN_RADIUS = 6.5

/** Counter-clockwise from the right. */
const FACING_DEGREES: Record<Direction, number> = { RIGHT: 0, UP: 90, LEFT: 180, DOWN: 270 }

export const OPEN_MOUTH_DEGREES = 90

/** Where his arc starts and how far it runs, counter-clockwise. */
export function arcOf(direction: Direction, mouthDegrees: number): { start: number; sweep: number } {
  return { start: FACING_DEGREES[direction] + mouthDegrees / 2, sweep: 360 - mouthDegrees }
}

export function paintPacMan(pen: Pen, direction: Direction, mouthDegrees = OPEN_MOUTH_DEGREES): void {
  const { start, sweep } = arcOf(direction, mouthDegrees)
  // A canvas has y pointing down, so its angles run the other way.
  const radians = (degrees: number): number => (-degrees * Math.PI) / 180
  const skin = pen.createRadialGradient(-2, -2.5, 0, 0, 0, PAC_MAN_RADIUS * 1.15)
  skin.addColorStop(0, lighten(PAC_MAN_COLOUR, 0.55))
  skin.addColorStop(0.55, PAC_MAN_COLOUR)
  skin.addColorStop(1, '#ffb319')
  pen.fillStyle = skin
  pen.beginPath()
  pen.moveTo(0, 0)
  pen.arc(0, 0, PAC_MAN_RADIUS, radians(start), radians(start + sweep), true)
  glowing(pen, withAlpha(PAC_MAN_COLOUR, 0.55), 3, () => pen.fill())
}

export function paintDot(pen: Pen, x = 0, y = 0): void {
  fillCircle(pen, x, y, 1, DOT_COLOUR)
}

export function paintEnergizer(pen: Pen): void {
  glowing(pen, '#ffb066', 4, () => fillCircle(pen, 0, 0, 3.6, DOT_COLOUR))
  fillCircle(pen, -0.5, -0.6, 2.2, '#ffffff')
}
