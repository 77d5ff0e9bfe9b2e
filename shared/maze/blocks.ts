import { at } from '#shared/engine/basics.ts'
import type { Lattice, Link } from './lattice.ts'

/**
 * The solid blocks between a lattice's corridors. With every link open, each square between four cells is
 * a block of its own, and the frame round the board is one more. Closing a link fuses the blocks on its two sides.
 * A square has the number of the cell at its top left, and the frame the number after the last cell's.
 */
export class Blocks {
  /** Each square's block, named by one of its squares. */
  private owners: number[] = []

  constructor(private readonly lattice: Lattice) {
    for (let square = 0; square <= lattice.size; square++) this.owners.push(square)
  }

  /** False if the link had the same block on both sides already. */
  fuse(link: Link): boolean {
    const [kept, absorbed] = this.beside(link)
    this.owners = this.owners.map((owner) => (owner === absorbed ? kept : owner))
    return kept !== absorbed
  }

  /** Fuses across all the links, or across none. `largest` is in squares. */
  tryToFuse(links: readonly Link[], largest: number): boolean {
    const before = this.owners
    for (const link of links) {
      if (!this.canFuse(link, largest)) {
        this.owners = before
        return false
      }
      this.fuse(link)
    }
    return true
  }

  /**
   * A dead end, or the single way into an area, is a corridor with the same block on both sides.
   * So two blocks may fuse across a link only if they face each other across no other.
   */
  private canFuse(link: Link, largest: number): boolean {
    const { owners, lattice } = this
    const [first, second] = this.beside(link)
    const frame = at(owners, lattice.size)
    const [block, other] = first === frame ? [second, first] : [first, second]
    let area = 0
    let contacts = 0
    for (let square = 0; square < lattice.size; square++) {
      if (owners[square] === other && other !== frame) area++
      if (owners[square] !== block) continue
      area++
      const [column, row] = [lattice.columnOf(square), lattice.rowOf(square)]
      if (this.blockAt(column - 1, row) === other) contacts++
      if (this.blockAt(column + 1, row) === other) contacts++
      if (this.blockAt(column, row - 1) === other) contacts++
      if (this.blockAt(column, row + 1) === other) contacts++
    }
    // The frame takes only single squares, as stubs: more would eat the board away from outside.
    return contacts === 1 && area <= (other === frame ? 1 : largest)
  }

  private beside([from, to]: Link): [number, number] {
    const [column, row] = [this.lattice.columnOf(from), this.lattice.rowOf(from)]
    const before = to === from + 1 ? this.blockAt(column, row - 1) : this.blockAt(column - 1, row)
    return [before, this.blockAt(column, row)]
  }

  private blockAt(column: number, row: number): number {
    const { lattice } = this
    const isInside = column >= 0 && column < lattice.columns - 1 && row >= 0 && row < lattice.rows - 1
    return at(this.owners, isInside ? lattice.cellAt(column, row) : lattice.size)
  }
}
