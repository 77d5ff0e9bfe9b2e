import { range } from '#shared/engine/basics.ts'
import { chance, shuffled, type Random } from '#shared/engine/random.ts'
import type { Lattice } from '../lattice.ts'
import { Regions } from '../regions.ts'

const JOIN_PERCENT = 50
const EXTRA_DROP_PERCENT = 30

/**
 * One row at a time: join some neighbours that are not yet joined, then let every region drop into the next row
 * at least once, so that none is left behind. The last row joins all that are still apart.
 */
export function eller(lattice: Lattice, random: Random): void {
  const regions = new Regions(lattice.size)

  function joinAlong(cells: number[], percent: number): void {
    for (const cell of cells.slice(1)) {
      if (chance(random, percent) && regions.join(cell - 1, cell)) lattice.open(cell - 1, cell)
    }
  }

  function dropFrom(cells: number[]): void {
    const dropped = new Set<number>()
    for (const cell of shuffled(random, cells)) {
      if (dropped.has(regions.of(cell)) && !chance(random, EXTRA_DROP_PERCENT)) continue
      regions.join(cell, cell + lattice.columns)
      lattice.open(cell, cell + lattice.columns)
      dropped.add(regions.of(cell))
    }
  }

  for (let row = 0; row < lattice.rows; row++) {
    const cells = range(lattice.columns).map((column) => lattice.cellAt(column, row))
    const isLast = row === lattice.rows - 1
    joinAlong(cells, isLast ? 100 : JOIN_PERCENT)
    if (!isLast) dropFrom(cells)
  }
}
