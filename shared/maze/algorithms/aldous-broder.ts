import { randomInt, type Random } from '#shared/engine/random.ts'
import type { Lattice } from '../lattice.ts'
import { randomWalk } from '../random-walk.ts'

/**
 * Wander at random, and carve the way into each cell the first time it is entered.
 * Every possible maze is equally likely, as with Wilson's, but the last few cells take long to stumble on.
 */
export function aldousBroder(lattice: Lattice, random: Random): void {
  const stepFrom = randomWalk(lattice, random)
  const visited = new Uint8Array(lattice.size)
  let cell = randomInt(random, 0, lattice.size - 1)
  visited[cell] = 1

  for (let unvisited = lattice.size - 1; unvisited > 0;) {
    const next = stepFrom(cell)
    if (!visited[next]) {
      lattice.open(cell, next)
      visited[next] = 1
      unvisited--
    }
    cell = next
  }
}
