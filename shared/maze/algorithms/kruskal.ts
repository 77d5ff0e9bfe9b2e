import { shuffled, type Random } from '#shared/engine/random.ts'
import type { Lattice } from '../lattice.ts'
import { Regions } from '../regions.ts'

/**
 * Take the walls in random order, and knock one down if the cells on its two sides are not yet joined.
 * Scraps of corridor appear everywhere at once and merge, which leaves many short dead ends and no grain.
 */
export function kruskal(lattice: Lattice, random: Random): void {
  const regions = new Regions(lattice.size)
  for (const [from, to] of shuffled(random, lattice.links())) {
    if (regions.join(from, to)) lattice.open(from, to)
  }
}
