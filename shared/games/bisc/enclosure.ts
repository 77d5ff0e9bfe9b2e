import { at } from '#shared/engine/basics.ts'
import type { State } from './state.ts'
import { partnerOf } from './teams.ts'
import { GATE, isFloor, visitNeighbours, WALL } from './terrain.ts'

const UNREACHED = 0
const BARRIER = 1
const TRAIL = 2
const FLOODED = 3

/**
 * The cells that a player gains by coming home: their trail, and all that a flood from the border cannot reach.
 * Their side's land and walls hold the flood back. It does not start at a gate, but runs through one.
 */
export function enclosedBy(state: State, seat: number): number[] {
  const { terrain, owners } = state
  const { size } = terrain
  const marks = new Uint8Array(size * size)
  for (const cell of at(state.players, seat).trail) marks[cell] = TRAIL
  const partner = partnerOf(state.options, seat) ?? seat
  for (let cell = 0; cell < marks.length; cell++)
    if (owners[cell] === seat || owners[cell] === partner || terrain.marks[cell] === WALL)
      marks[cell] = BARRIER

  const edge: number[] = []
  const flood = (cell: number): void => {
    if (marks[cell] !== UNREACHED) return
    marks[cell] = FLOODED
    edge.push(cell)
  }
  for (let along = 0; along < size; along++)
    for (const cell of [along, along * size, along * size + size - 1, marks.length - 1 - along])
      if (terrain.marks[cell] !== GATE) flood(cell)
  for (let from = edge.pop(); from !== undefined; from = edge.pop()) visitNeighbours(terrain, from, flood)

  const gained: number[] = []
  for (let cell = 0; cell < marks.length; cell++)
    if ((marks[cell] === UNREACHED || marks[cell] === TRAIL) && isFloor(terrain, cell)) gained.push(cell)
  return gained
}
