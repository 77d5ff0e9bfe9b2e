import { at } from '#shared/engine/basics.ts'
import { randomInt, type Random } from '#shared/engine/random.ts'
import type { Lattice } from '../lattice.ts'
import { randomWalk } from '../random-walk.ts'

/**
 * From each cell outside the maze, wander until the maze is met, then carve that walk without its loops.
 * Every possible maze is equally likely.
 */
export function wilson(lattice: Lattice, random: Random): void {
  const stepFrom = randomWalk(lattice, random)
  const inMaze = new Uint8Array(lattice.size)
  // Only the latest way out of each cell is remembered, and that is what erases the loops.
  const exits = new Int32Array(lattice.size)
  inMaze[randomInt(random, 0, lattice.size - 1)] = 1

  for (let start = 0; start < lattice.size; start++) {
    for (let cell = start; !inMaze[cell]; cell = at(exits, cell)) exits[cell] = stepFrom(cell)
    for (let cell = start; !inMaze[cell]; cell = at(exits, cell)) {
      lattice.open(cell, at(exits, cell))
      inMaze[cell] = 1
    }
  }
}
