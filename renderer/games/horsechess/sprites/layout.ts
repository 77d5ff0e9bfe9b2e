import { at, range, type Point } from '#shared/engine/basics.ts'
import {
  ARRIVAL,
  COLOURS,
  HOME_STEPS,
  MAX_HORSES,
  NEST,
  homeStepOf,
  placeOf,
  squareOf,
  type Colour,
  type Piece,
  type Position,
} from '#shared/games/horsechess/board.ts'
import type { Use } from '#shared/games/horsechess/state.ts'
import { squarePoint, turned } from '#shared/games/horsechess/track.ts'

// Points are in squares, from the middle of the board.

/** The 13 squares of the track, and the frame. */
export const BOARD_SIZE = 14.2
export const NEST_SIZE = 4.7
export const HOME_STEP_DEPTH = 0.82

const NEST_OFFSET = 4.08
const STALL_WIDTH = 1.06

export function nestPoint(colour: Colour, offset: Point = { x: 0, y: 0 }): Point {
  const { x, y } = turned({ x: -NEST_OFFSET, y: -NEST_OFFSET }, COLOURS.indexOf(colour))
  return { x: x + offset.x, y: y + offset.y }
}

export const namePoint = (colour: Colour): Point => nestPoint(colour, { x: 0, y: -1.83 })

const TRAY_X: Record<Use, number> = { FIRST: -1.35, SECOND: -0.15, SUM: 1.35 }

/** Where a die or the sum lies in a nest; with neither, the middle of the tray, where a lone die lies too. */
export function trayPoint(colour: Colour, use?: Use, dice = 2): Point {
  return nestPoint(colour, { x: use && dice > 1 ? TRAY_X[use] : 0, y: 1.4 })
}

/** Where a colour's horse stands. Each has its own stall in the nest. */
export function placePoint(colour: Colour, place: number, horse = 0, horses = MAX_HORSES): Point {
  if (place === NEST) return nestPoint(colour, { x: (horse - (horses - 1) / 2) * STALL_WIDTH, y: -0.2 })
  if (place <= ARRIVAL) return squarePoint(squareOf(colour, place))
  const stepsFromTop = HOME_STEPS - homeStepOf(place)
  return turned({ x: 0, y: -0.95 - stepsFromTop * HOME_STEP_DEPTH }, COLOURS.indexOf(colour))
}

export function piecePoint(position: Position, piece: Piece): Point {
  const horses = at(position.places, piece.seat).length
  return placePoint(at(position.colours, piece.seat), placeOf(position, piece), piece.horse, horses)
}

/** The places that a horse hops to, one after the other. */
export function pathOf({ from, to }: { from: number; to: number }): number[] {
  return range(to - from).map((hop) => from + hop + 1)
}

/** For an element over the board. */
export function cssPosition({ x, y }: Point): { left: string; top: string } {
  return { left: `${50 + (100 * x) / BOARD_SIZE}%`, top: `${50 + (100 * y) / BOARD_SIZE}%` }
}
