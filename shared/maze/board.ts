import { at, range } from '#shared/engine/basics.ts'
import { tilesOf, type Box, type FloorPlan } from './floor-plan.ts'
import type { Lattice, Link } from './lattice.ts'

/** Wall, dot, energizer, bare corridor, house, door, start. */
export type Tile = '#' | '.' | 'o' | '_' | 'H' | '-' | 'P'

/** The tiles of a maze while it is being drawn. It starts as solid wall. */
export class Board {
  private readonly codes: number[]

  constructor(private readonly plan: FloorPlan) {
    this.codes = Array<number>(plan.width * plan.height).fill('#'.charCodeAt(0))
  }

  put(x: number, y: number, tile: Tile): void {
    this.codes[y * this.plan.width + x] = tile.charCodeAt(0)
  }

  count(tile: Tile): number {
    const code = tile.charCodeAt(0)
    return this.codes.reduce((count, other) => count + Number(other === code), 0)
  }

  fill({ left, top, right, bottom }: Box, tile: Tile): void {
    for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) this.put(x, y, tile)
  }

  /** Draws those of the links that are open. */
  dig(lattice: Lattice, links: readonly Link[], tile: Tile): void {
    for (const link of links) {
      if (lattice.isOpen(link[0], link[1])) this.fill(tilesOf(this.plan, lattice, link), tile)
    }
  }

  /** Draws the bare ring, and the house in it with a door in the middle of its top wall. */
  buildHouse(): void {
    const { xs, ys, ring } = this.plan
    const [left, right] = [at(xs, ring.left), at(xs, ring.right)]
    const [top, bottom] = [at(ys, ring.top), at(ys, ring.bottom)]
    for (const [inset, tile] of (['_', '#', 'H'] as const).entries()) {
      this.fill({ left: left + inset, top: top + inset, right: right - inset, bottom: bottom - inset }, tile)
    }
    this.put(Math.floor((left + right) / 2), top + 1, '-')
    this.put(Math.ceil((left + right) / 2), top + 1, '-')
  }

  rows(): string[] {
    const { width, height } = this.plan
    return range(height).map((y) => String.fromCharCode(...this.codes.slice(y * width, (y + 1) * width)))
  }
}
