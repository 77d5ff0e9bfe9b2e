import { at, range } from '#shared/engine/basics.ts'
import type { Lattice, Link } from './lattice.ts'

/**
 * The solid blocks between a lattice's corridors. With every link open, each square between four cells is
 * a block of its own, and the frame round the board is one more. Closing a link fuses the blocks on its two sides.
 */
export class Blocks {
  /** Each square's block, named by one of its squares. The frame counts as the last square. */
  private owners: number[]
  /** The two squares beside each link. */
  private readonly sides: Link[]

  constructor(private readonly lattice: Lattice) {
    this.owners = range(lattice.size + 1)
    this.sides = lattice.links().map((link) => this.squaresBeside(link))
  }

  get frame(): number {
    return at(this.owners, this.lattice.size)
  }

  beside(link: Link): Link {
    const [first, second] = this.squaresBeside(link)
    return [at(this.owners, first), at(this.owners, second)]
  }

  /** In squares. */
  area(block: number): number {
    let area = 0
    for (const owner of this.owners) if (owner === block) area++
    return area
  }

  fuse(link: Link): void {
    const [kept, absorbed] = this.beside(link)
    this.owners = this.owners.map((owner) => (owner === absorbed ? kept : owner))
  }

  /**
   * Fuses across all the links, or across none if that would leave a dead end or an area with one way in.
   * That happens just when a corridor gets the same block on both sides: when two blocks that face each other
   * across several links are fused across one of them.
   */
  tryToFuse(links: readonly Link[]): boolean {
    const before = this.owners
    for (const link of links) {
      if (!this.faceOnlyAcross(link)) {
        this.owners = before
        return false
      }
      this.fuse(link)
    }
    return true
  }

  private faceOnlyAcross(link: Link): boolean {
    const [first, second] = this.beside(link)
    let count = 0
    for (const side of this.sides) {
      const one = this.owners[side[0]]
      const other = this.owners[side[1]]
      if ((one === first && other === second) || (one === second && other === first)) count++
    }
    return count === 1
  }

  /** A square has the number of the cell at its top left. */
  private squaresBeside([from, to]: Link): Link {
    const { lattice } = this
    const { columns, rows, size: frame } = lattice
    if (to === from + 1) {
      const row = lattice.rowOf(from)
      return [row > 0 ? from - columns : frame, row < rows - 1 ? from : frame]
    }
    const column = lattice.columnOf(from)
    return [column > 0 ? from - 1 : frame, column < columns - 1 ? from : frame]
  }
}
