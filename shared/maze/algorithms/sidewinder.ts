import { chance, randomInt, type Random } from '#shared/engine/random.ts'
import type { Lattice } from '../lattice.ts'

/**
 * Cut each row into runs of random length, and give every run one way up.
 * The top row has nowhere to go up to, so it is one long corridor, and the way to it never leads down.
 */
export function sidewinder(lattice: Lattice, random: Random): void {
  for (let row = 0; row < lattice.rows; row++) {
    let runStart = 0
    for (let column = 0; column < lattice.columns; column++) {
      const cell = lattice.cellAt(column, row)
      const canGoOn = column < lattice.columns - 1
      if (canGoOn && (row === 0 || chance(random, 50))) {
        lattice.open(cell, cell + 1)
      } else if (row > 0) {
        const exit = lattice.cellAt(randomInt(random, runStart, column), row)
        lattice.open(exit, exit - lattice.columns)
        runStart = column + 1
      }
    }
  }
}
