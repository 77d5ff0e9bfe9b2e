import { at } from '#shared/engine/basics.ts'
import { DIRECTIONS, DX, DY, OPPOSITE, type Direction } from './direction.ts'

/** What `neighbour` answers where there is no way through. */
export const BLOCKED = -1

/** A direction's place in `DIRECTIONS`. Comparing is quicker than a look-up by name. */
function slotOf(direction: Direction): number {
  if (direction === 'UP') return 0
  if (direction === 'LEFT') return 1
  return direction === 'DOWN' ? 2 : 3
}

/** Every set of directions, by its bits, so that asking for exits allocates nothing. */
const DIRECTION_SETS = Array.from({ length: 16 }, (_, bits) =>
  DIRECTIONS.filter((direction) => bits & (1 << slotOf(direction))),
)

/** Where a tile meets its neighbour. */
export interface Edge {
  tile: number
  side: Direction
}

/**
 * The walkable tiles of a board. A tile is the number `y * width + x`.
 * A row that is open at both ends is a tunnel: leaving one side enters the other.
 */
export class TileMap {
  readonly width: number
  readonly height: number
  readonly size: number
  readonly openTiles: readonly number[]
  /** Four neighbours a tile, in the order of `DIRECTIONS`. For searches that cannot afford a call per step. */
  readonly links: Int32Array
  private readonly open: Uint8Array
  private readonly exitBits: Uint8Array

  /** From rows of text, in which the characters of `openMarks` can be walked on. No barrier can be crossed. */
  constructor(rows: readonly string[], openMarks: string, barriers: readonly Edge[] = []) {
    this.width = at(rows, 0).length
    this.height = rows.length
    this.size = this.width * this.height
    this.openTiles = tilesMarked(rows, openMarks)
    this.open = new Uint8Array(this.size)
    for (const tile of this.openTiles) this.open[tile] = 1
    this.links = new Int32Array(this.size * 4).fill(BLOCKED)
    this.exitBits = new Uint8Array(this.size)
    for (const tile of this.openTiles) this.link(tile)
    for (const { tile, side } of barriers) {
      if (this.canGo(tile, side)) this.unlink(this.neighbour(tile, side), OPPOSITE[side])
      this.unlink(tile, side)
    }
  }

  tileAt(x: number, y: number): number {
    return y * this.width + x
  }

  xOf(tile: number): number {
    return tile % this.width
  }

  yOf(tile: number): number {
    return Math.floor(tile / this.width)
  }

  pointOf(tile: number): [x: number, y: number] {
    return [this.xOf(tile), this.yOf(tile)]
  }

  isOpen(tile: number): boolean {
    return this.open[tile] === 1
  }

  neighbour(tile: number, direction: Direction): number {
    return this.links[tile * 4 + slotOf(direction)] ?? BLOCKED
  }

  canGo(tile: number, direction: Direction): boolean {
    return this.neighbour(tile, direction) !== BLOCKED
  }

  /** In the order of `DIRECTIONS`. */
  exits(tile: number): readonly Direction[] {
    return at(DIRECTION_SETS, this.exitBits[tile] ?? 0)
  }

  /** The exits for one who never turns back, unless there is no other way. */
  onwardExits(tile: number, heading: Direction): readonly Direction[] {
    const bits = this.exitBits[tile] ?? 0
    return at(DIRECTION_SETS, bits & ~(1 << slotOf(OPPOSITE[heading])) || bits)
  }

  /** The square of the straight line from a tile to a point, which may lie off the board. */
  squaredDistance(tile: number, x: number, y: number): number {
    return (this.xOf(tile) - x) ** 2 + (this.yOf(tile) - y) ** 2
  }

  private link(tile: number): void {
    let bits = 0
    for (const direction of DIRECTIONS) {
      const x = (this.xOf(tile) + DX[direction] + this.width) % this.width
      const next = this.tileAt(x, this.yOf(tile) + DY[direction])
      if (!this.isOpen(next)) continue
      this.links[tile * 4 + slotOf(direction)] = next
      bits |= 1 << slotOf(direction)
    }
    this.exitBits[tile] = bits
  }

  private unlink(tile: number, direction: Direction): void {
    this.links[tile * 4 + slotOf(direction)] = BLOCKED
    this.exitBits[tile] = at(this.exitBits, tile) & ~(1 << slotOf(direction))
  }
}

/** The tiles whose character is one of `marks`, in reading order. */
export function tilesMarked(rows: readonly string[], marks: string): number[] {
  const text = rows.join('')
  const tiles: number[] = []
  for (let tile = 0; tile < text.length; tile++) if (marks.includes(text.charAt(tile))) tiles.push(tile)
  return tiles
}
