import { at } from '#shared/engine/basics.ts'
import type { Tile } from './board.ts'
import { tilesOf, type FloorPlan } from './floor-plan.ts'
import type { Watch } from './generate.ts'
import type { Lattice, Link } from './lattice.ts'

interface TileChange {
  x: number
  y: number
  tile: Tile
}

/** How a maze came to be. Making the changes to `start`, in order, gives `rows`. */
export interface MazeTrace {
  start: string[]
  changes: TileChange[]
  /** So many of the changes are the algorithm's. The rest shape its work into a board, and lay the dots. */
  carvedCount: number
  rows: string[]
}

/** Follows the carving of one lattice in tiles. Half a board is drawn with its mirror image. */
class Sketch {
  readonly changes: TileChange[] = []
  private start: string[] | undefined
  private readonly tiles: Tile[][]

  constructor(
    private readonly plan: FloorPlan,
    private readonly lattice: Lattice,
  ) {
    this.tiles = Array.from({ length: plan.height }, () => Array<Tile>(plan.width).fill('#'))
    lattice.onChange = (link, isOpen) => {
      this.start ??= this.begin(isOpen)
      this.draw(link, isOpen)
    }
  }

  finish(rows: string[]): MazeTrace {
    const carvedCount = this.changes.length
    const wanted = rows.flatMap((row, y) => row.split('').map((tile, x) => ({ x, y, tile: tile as Tile })))
    for (const { x, y, tile } of wanted) this.put(x, y, tile === '.' || tile === 'o' ? '_' : tile)
    for (const { x, y, tile } of wanted) this.put(x, y, tile)
    return { start: this.start ?? [], changes: this.changes, carvedCount, rows }
  }

  /** An algorithm whose first move is to build a wall has started from an open floor. */
  private begin(isFirstMoveOpening: boolean): string[] {
    if (!isFirstMoveOpening) for (const link of this.lattice.links()) this.draw(link, true)
    this.changes.length = 0
    return this.tiles.map((row) => row.join(''))
  }

  private draw(link: Link, isOpen: boolean): void {
    const { plan, lattice } = this
    const { left, top, right, bottom } = tilesOf(plan, lattice, link)
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const isCell = (x === left && y === top) || (x === right && y === bottom)
        const tile = isOpen || isCell ? '_' : '#'
        this.put(x, y, tile)
        if (lattice.columns < plan.xs.length) this.put(plan.width - 1 - x, y, tile)
      }
    }
  }

  private put(x: number, y: number, tile: Tile): void {
    const row = at(this.tiles, y)
    if (row[x] !== tile) this.changes.push({ x, y, tile })
    row[x] = tile
  }
}

/** The maze that `make` gives, with every step of its making. */
export function traceMaze(make: (watch: Watch) => string[]): MazeTrace {
  const sketches: Sketch[] = []
  const rows = make((plan, lattice) => sketches.push(new Sketch(plan, lattice)))
  return at(sketches, sketches.length - 1).finish(rows)
}
