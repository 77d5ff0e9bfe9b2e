import { randomInt, type Random } from '#shared/engine/random.ts'
import type { Lattice } from '../lattice.ts'
import { joinPockets } from '../regions.ts'

/**
 * Begin with one cell. Copy the maze so far three times to make a square twice as wide, open three of the four
 * seams, and repeat. The same pattern comes back at every scale.
 */
export function fractalTessellation(lattice: Lattice, random: Random): void {
  /** Opens the way to a cell from the one before it, unless the lattice ends first. */
  function openInto(column: number, row: number, back: number): void {
    const cell = lattice.cellAt(column, row)
    if (column < lattice.columns && row < lattice.rows) lattice.open(cell - back, cell)
  }

  function copySquare(side: number, left: number, top: number): void {
    for (let row = 0; row < Math.min(side, lattice.rows - top); row++) {
      for (let column = 0; column < Math.min(side, lattice.columns - left); column++) {
        const cell = lattice.cellAt(column, row)
        for (const neighbour of lattice.exits(cell)) {
          if (neighbour < cell) openInto(left + column, top + row, cell - neighbour)
        }
      }
    }
  }

  for (let side = 1; side < Math.max(lattice.columns, lattice.rows); side *= 2) {
    copySquare(side, side, 0)
    copySquare(side, 0, side)
    copySquare(side, side, side)
    const shutSeam = randomInt(random, 0, 3)
    const along = (): number => randomInt(random, 0, side - 1)
    if (shutSeam !== 0) openInto(side, along(), 1)
    if (shutSeam !== 1) openInto(side, side + along(), 1)
    if (shutSeam !== 2) openInto(along(), side, lattice.columns)
    if (shutSeam !== 3) openInto(side + along(), side, lattice.columns)
  }
  // Unless the lattice is a square with a power of two for a side, its edge has cut some corridors off.
  joinPockets(lattice, random)
}
