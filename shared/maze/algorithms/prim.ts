import { at } from '#shared/engine/basics.ts'
import { pick, randomInt, type Random } from '#shared/engine/random.ts'
import type { Lattice } from '../lattice.ts'

/**
 * Grow from one cell: pick any cell that touches the maze so far, and join it on.
 * The maze spreads like a crystal, with direct ways back to where it began and a bristle of dead ends.
 */
export function prim(lattice: Lattice, random: Random): void {
  const inMaze = new Set<number>()
  const frontier = [randomInt(random, 0, lattice.size - 1)]
  const noticed = new Set(frontier)
  while (frontier.length > 0) {
    const cell = at(frontier.splice(randomInt(random, 0, frontier.length - 1), 1), 0)
    const neighbours = lattice.neighbours(cell)
    const footholds = neighbours.filter((neighbour) => inMaze.has(neighbour))
    if (footholds.length > 0) lattice.open(cell, pick(random, footholds))
    inMaze.add(cell)
    for (const neighbour of neighbours) {
      if (!noticed.has(neighbour)) frontier.push(neighbour)
      noticed.add(neighbour)
    }
  }
}
