/** Two cells side by side, the upper or left one first. Between them is a wall or a passage. */
export type Link = readonly [number, number]

/** What every algorithm carves: a rectangle of cells, numbered row by row, with all its walls standing. */
export class Lattice {
  readonly size: number
  /** Told of every wall that falls or rises. */
  onChange?: (link: Link, isOpen: boolean) => void
  /** Two to a cell: the way to its right, then the way below it. */
  private readonly passages: Uint8Array

  constructor(
    readonly columns: number,
    readonly rows: number,
  ) {
    this.size = columns * rows
    this.passages = new Uint8Array(2 * this.size)
  }

  cellAt(column: number, row: number): number {
    return row * this.columns + column
  }

  columnOf(cell: number): number {
    return cell % this.columns
  }

  rowOf(cell: number): number {
    return Math.floor(cell / this.columns)
  }

  neighbours(cell: number): number[] {
    const found = []
    if (cell >= this.columns) found.push(cell - this.columns)
    if (this.columnOf(cell) > 0) found.push(cell - 1)
    if (cell + this.columns < this.size) found.push(cell + this.columns)
    if (this.columnOf(cell) < this.columns - 1) found.push(cell + 1)
    return found
  }

  /** The neighbours that no wall hides. */
  exits(cell: number): number[] {
    const { columns, passages } = this
    const found = []
    if (cell >= columns && passages[2 * (cell - columns) + 1]) found.push(cell - columns)
    if (cell > 0 && passages[2 * (cell - 1)]) found.push(cell - 1)
    if (passages[2 * cell + 1]) found.push(cell + columns)
    if (passages[2 * cell]) found.push(cell + 1)
    return found
  }

  links(): Link[] {
    const links: Link[] = []
    for (let cell = 0; cell < this.size; cell++) {
      if (this.columnOf(cell) < this.columns - 1) links.push([cell, cell + 1])
      if (cell + this.columns < this.size) links.push([cell, cell + this.columns])
    }
    return links
  }

  isOpen(from: number, to: number): boolean {
    return this.passages[this.slot(from, to)] === 1
  }

  open(from: number, to: number): void {
    this.set(from, to, true)
  }

  close(from: number, to: number): void {
    this.set(from, to, false)
  }

  set(from: number, to: number, isOpen: boolean): void {
    this.passages[this.slot(from, to)] = Number(isOpen)
    this.onChange?.(from < to ? [from, to] : [to, from], isOpen)
  }

  /** A blank page for the algorithms that build walls instead of carving. `onChange` is not told. */
  removeAllWalls(): void {
    this.passages.fill(1)
    for (let last = this.columns - 1; last < this.size; last += this.columns) this.passages[2 * last] = 0
    for (let last = this.size - this.columns; last < this.size; last++) this.passages[2 * last + 1] = 0
  }

  private slot(from: number, to: number): number {
    return 2 * Math.min(from, to) + (Math.abs(from - to) === this.columns ? 1 : 0)
  }
}
