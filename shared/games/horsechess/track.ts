// Where the track lies, in squares from the middle of the board.
import { at, range, type Point } from '#shared/engine/basics.ts'

/** From blue's start square to yellow's arrival. The other quarters are this one, turned. */
const QUARTER: readonly Point[] = [
  ...range(6).map((down) => ({ x: -1, y: down - 6 })),
  ...range(5).map((left) => ({ x: -2 - left, y: -1 })),
  { x: -6, y: 0 },
]

export function turned(point: Point, quarters: number): Point {
  return range(quarters).reduce(({ x, y }) => ({ x: y, y: -x }), point)
}

export function squarePoint(square: number): Point {
  return turned(at(QUARTER, square % QUARTER.length), Math.floor(square / QUARTER.length))
}
