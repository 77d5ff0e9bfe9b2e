import { at } from '#shared/engine/basics.ts'
import { pick, randomInt, type Random } from '#shared/engine/random.ts'
import type { Lattice } from '../lattice.ts'

/**
 * Depth-first search: dig on into a random new cell for as long as there is one, and back up only when stuck.
 * The corridors are long and winding, and only about one cell in ten is a dead end.
 */
export function backtracker(lattice: Lattice, random: Random): void {
  const trail = [randomInt(random, 0, lattice.size - 1)]
  const visited = new Set(trail)
  while (trail.length > 0) {
    const cell = at(trail, trail.length - 1)
    const fresh = lattice.neighbours(cell).filter((neighbour) => !visited.has(neighbour))
    if (fresh.length === 0) {
      trail.pop()
    } else {
      const next = pick(random, fresh)
      lattice.open(cell, next)
      visited.add(next)
      trail.push(next)
    }
  }
}
