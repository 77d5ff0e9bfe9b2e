// How a seat looks in Versus: it keeps one ghost, one colour and one number all through the match.
import { centreText, fillCircle, type Pen } from '#renderer/stage/paint.ts'
import { fillPolygon } from '#renderer/stage/shapes.ts'
import { COLOURS, FONTS, type Hue } from '#renderer/theme/tokens.ts'
import { at } from '#shared/engine/basics.ts'
import { GHOST_NAMES, type GhostName } from '#shared/games/pacman/state.ts'
import { GHOST_HUES } from './ghost.ts'

/** Above its figure's centre. */
export const PIN_HEIGHT = 13

export function seatGhost(seat: number): GhostName {
  return at(GHOST_NAMES, seat)
}

export function seatHue(seat: number): Hue {
  return GHOST_HUES[seatGhost(seat)]
}

/** A pin with the seat's number. It points down, or with -1 up. */
export function paintPin(pen: Pen, seat: number, colour: string, pointing: 1 | -1 = 1): void {
  fillCircle(pen, 0, 0, 4.9, COLOURS.field)
  fillPolygon(pen, [-2.6, 3 * pointing, 2.6, 3 * pointing, 0, 6.6 * pointing], colour)
  fillCircle(pen, 0, 0, 4.2, colour)
  centreText(pen, `6.4px ${FONTS.display}`)
  pen.fillStyle = COLOURS.field
  pen.fillText(String(seat + 1), 0, 0.3)
}
