import { at } from '#shared/engine/basics.ts'
import type { Lattice, Link } from './lattice.ts'

/** A rectangle that includes all four of its edges. */
export interface Box {
  left: number
  top: number
  right: number
  bottom: number
}

/** Where a lattice lies on a board of tiles. */
export interface FloorPlan {
  width: number
  height: number
  /** The tile column of each column of cells, and the tile row of each row. */
  xs: readonly number[]
  ys: readonly number[]
  /** The corridor round the house, in cells. */
  ring: Box
}

/** Runs an algorithm on a new lattice, as high as the plan and `columns` wide. */
export type Carve = (plan: FloorPlan, columns: number) => Lattice

/** The tiles of two linked cells and of the way between them. */
export function tilesOf({ xs, ys }: FloorPlan, lattice: Lattice, [from, to]: Link): Box {
  return {
    left: at(xs, lattice.columnOf(from)),
    top: at(ys, lattice.rowOf(from)),
    right: at(xs, lattice.columnOf(to)),
    bottom: at(ys, lattice.rowOf(to)),
  }
}

export function placeOf({ ring }: FloorPlan, lattice: Lattice, cell: number): 'house' | 'ring' | 'outside' {
  const column = lattice.columnOf(cell)
  const row = lattice.rowOf(cell)
  const depth = Math.min(column - ring.left, ring.right - column, row - ring.top, ring.bottom - row)
  if (depth === 0) return 'ring'
  return depth > 0 ? 'house' : 'outside'
}
