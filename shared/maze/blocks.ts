import type { Lattice, Link } from './lattice.ts'

type Block = readonly number[]

/**
 * The solid blocks between a lattice's corridors. With every link open, each square between four cells is
 * a block of its own, and the frame round the board is one more. Closing a link fuses the blocks on its two sides.
 * A square has the number of the cell at its top left. The last row and column of cells have none.
 */
export class Blocks {
  /** Each square's block, as the list of its squares. */
  private owners: (Block | undefined)[] = []
  private frame: Block = []

  constructor(private readonly lattice: Lattice) {
    for (let cell = 0; cell < lattice.size; cell++) {
      const isSquare = lattice.columnOf(cell) < lattice.columns - 1 && lattice.rowOf(cell) < lattice.rows - 1
      this.owners.push(isSquare ? [cell] : undefined)
    }
  }

  /** False if the link had the same block on both sides already. */
  fuse(link: Link): boolean {
    const first = this.before(link)
    const second = this.blockAt(link[0])
    if (first === second) return false
    const fused = first.concat(second)
    for (const square of fused) this.owners[square] = fused
    if (first === this.frame || second === this.frame) this.frame = fused
    return true
  }

  /** Fuses across all the links, or across none. `largest` is in squares. */
  tryToFuse(links: readonly Link[], largest: number): boolean {
    const { frame } = this
    let owners: typeof this.owners | undefined
    for (const link of links) {
      if (!this.canFuse(link, largest)) {
        this.owners = owners ?? this.owners
        this.frame = frame
        return false
      }
      owners ??= this.owners.slice()
      this.fuse(link)
    }
    return true
  }

  /**
   * A dead end, or the single way into an area, is a corridor with the same block on both sides.
   * So two blocks may fuse across a link only if they face each other across no other.
   */
  private canFuse(link: Link, largest: number): boolean {
    const { frame } = this
    const { columns } = this.lattice
    const first = this.before(link)
    const second = this.blockAt(link[0])
    const block = first === frame ? second : first
    const other = first === frame ? first : second
    // The frame takes only single squares, as stubs: more would eat the board away from outside.
    if (other === frame ? block.length > 1 : block.length + other.length > largest) return false
    let contacts = 0
    for (const square of block) {
      if (this.blockAt(square - 1) === other) contacts++
      if (this.blockAt(square + 1) === other) contacts++
      if (this.blockAt(square - columns) === other) contacts++
      if (this.blockAt(square + columns) === other) contacts++
    }
    return contacts === 1
  }

  /** The block above a link, or to its left. On its other side is the square of its first cell. */
  private before(link: Link): Block {
    return this.blockAt(link[0] - (link[1] === link[0] + 1 ? this.lattice.columns : 1))
  }

  /** Where there is no square, there is the frame. */
  private blockAt(square: number): Block {
    return square < 0 ? this.frame : (this.owners[square] ?? this.frame)
  }
}
