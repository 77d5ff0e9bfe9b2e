import { at, range } from '#shared/engine/basics.ts'
import { shuffled, type Random } from '#shared/engine/random.ts'
import type { Lattice } from './lattice.ts'

/** Which cells are joined to which: a union-find forest. */
export class Regions {
  private readonly parents: number[]

  constructor(size: number) {
    this.parents = range(size)
  }

  /** The one cell that stands for all those joined to this one. */
  of(cell: number): number {
    let root = cell
    while (at(this.parents, root) !== root) {
      root = this.parents[root] = at(this.parents, at(this.parents, root))
    }
    return root
  }

  /** False if the two were joined already. */
  join(first: number, second: number): boolean {
    const [kept, absorbed] = [this.of(first), this.of(second)]
    this.parents[absorbed] = kept
    return kept !== absorbed
  }
}

/** Opens as few walls as it takes to join all the cells among `links`. */
export function joinPockets(lattice: Lattice, random: Random, links = lattice.links()): void {
  const regions = new Regions(lattice.size)
  for (const [from, to] of links) if (lattice.isOpen(from, to)) regions.join(from, to)
  const borders = links.filter(([from, to]) => regions.of(from) !== regions.of(to))
  for (const [from, to] of shuffled(random, borders)) if (regions.join(from, to)) lattice.open(from, to)
}
