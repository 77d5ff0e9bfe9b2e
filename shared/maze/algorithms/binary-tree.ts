import { pick, type Random } from '#shared/engine/random.ts'
import type { Lattice } from '../lattice.ts'

/**
 * Every cell tosses a coin, and opens the wall above it or the one to its left.
 * All ways drift diagonally to the top left corner, and the top row and left column are unbroken corridors.
 */
export function binaryTree(lattice: Lattice, random: Random): void {
  for (let cell = 1; cell < lattice.size; cell++) {
    const upOrLeft = lattice.neighbours(cell).filter((neighbour) => neighbour < cell)
    lattice.open(cell, pick(random, upOrLeft))
  }
}
