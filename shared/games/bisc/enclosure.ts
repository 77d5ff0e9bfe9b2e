import { at } from '#shared/engine/basics.ts'
import type { State } from './state.ts'

const UNREACHED = 0
const OWN_LAND = 1
const TRAIL = 2
const FLOODED = 3

/**
 * The cells that a player gains by coming home: their trail, and all that a flood from outside
 * the arena cannot reach. The flood starts on a ring round the grid, so the border closes no loop.
 */
export function enclosedBy(state: State, seat: number): number[] {
  const { owners } = state
  const { size } = state.options
  const side = size + 2
  const padded = (cell: number): number => cell + side + 1 + 2 * Math.floor(cell / size)

  const marks = new Uint8Array(side * side)
  for (let cell = 0; cell < owners.length; cell++) if (owners[cell] === seat) marks[padded(cell)] = OWN_LAND
  for (const cell of at(state.players, seat).trail) marks[padded(cell)] = TRAIL

  // Stepping off the end of a row lands on the ring again, which does no harm.
  const offsets = [1, -1, side, -side]
  const edge = [0]
  for (let from = edge.pop(); from !== undefined; from = edge.pop()) {
    for (const offset of offsets) {
      const to = from + offset
      if (to < 0 || to >= marks.length || marks[to] !== UNREACHED) continue
      marks[to] = FLOODED
      edge.push(to)
    }
  }

  const gained: number[] = []
  for (let cell = 0; cell < owners.length; cell++) {
    const mark = marks[padded(cell)]
    if (mark === UNREACHED || mark === TRAIL) gained.push(cell)
  }
  return gained
}
