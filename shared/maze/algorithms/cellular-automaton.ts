import { chance, type Random } from '#shared/engine/random.ts'
import type { Lattice, Link } from '../lattice.ts'
import { joinPockets } from '../regions.ts'

const SOWN_PERCENT = 30
// Nearly everything has settled by then, but a few spots would blink for ever.
const GENERATIONS = 12

/**
 * Sow walls at random and let them live by the Mazectric rule, a cousin of the Game of Life: a wall is born
 * with exactly three neighbours, and survives with up to four. It is the one algorithm here that leaves loops.
 */
export function cellularAutomaton(lattice: Lattice, random: Random): void {
  const { columns, rows } = lattice
  const isWall = (from: number, to: number): number => Number(!lattice.isOpen(from, to))

  /** Of the eight tiles round a wall, two are cells, two are posts that always stand, and four may be walls. */
  function neighbourCount([from, to]: Link): number {
    const [side, place, last] =
      to === from + 1 ? [columns, lattice.rowOf(from), rows - 1] : [1, lattice.columnOf(from), columns - 1]
    const before = place === 0 ? 1 : isWall(from, from - side) + isWall(to, to - side)
    const after = place === last ? 1 : isWall(from, from + side) + isWall(to, to + side)
    return 2 + before + after
  }

  const changes = (link: Link): boolean =>
    lattice.isOpen(...link) ? neighbourCount(link) === 3 : neighbourCount(link) > 4

  const links = lattice.links()
  lattice.removeAllWalls()
  for (const link of links) if (chance(random, SOWN_PERCENT)) lattice.close(...link)
  for (let generation = 0; generation < GENERATIONS; generation++) {
    for (const [from, to] of links.filter(changes)) lattice.set(from, to, !lattice.isOpen(from, to))
  }
  // The rule knows nothing of the maze as a whole, and seals some parts off.
  joinPockets(lattice, random, links)
}
