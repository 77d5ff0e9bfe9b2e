import type { Box } from '#renderer/stage/paint.ts'
import type { Point } from '#shared/engine/basics.ts'

/** Where the cells of an arena lie in a picture. Their edges fall on whole pixels, so land has no seams. */
export class Grid {
  constructor(
    /** Cells in a row. */
    readonly size: number,
    /** A cell's side in pixels, which need not be whole. */
    readonly unit: number,
    readonly origin: Point = { x: 0, y: 0 },
  ) {}

  box(x: number, y: number): Box {
    const left = Math.round(x * this.unit)
    const top = Math.round(y * this.unit)
    return {
      x: this.origin.x + left,
      y: this.origin.y + top,
      width: Math.round((x + 1) * this.unit) - left,
      height: Math.round((y + 1) * this.unit) - top,
    }
  }

  /** Also for places between cells. */
  centre({ x, y }: Point): Point {
    return { x: this.origin.x + (x + 0.5) * this.unit, y: this.origin.y + (y + 0.5) * this.unit }
  }

  place(cell: number): Point {
    return { x: cell % this.size, y: Math.floor(cell / this.size) }
  }

  centreOf(cell: number): Point {
    return this.centre(this.place(cell))
  }

  middleOf(cells: readonly number[]): Point {
    const places = cells.map((cell) => this.place(cell))
    const mean = (axis: keyof Point): number =>
      places.reduce((sum, place) => sum + place[axis], 0) / cells.length
    return this.centre({ x: mean('x'), y: mean('y') })
  }

  /** The cells beside a cell, and itself. */
  around(cell: number): number[] {
    const { size } = this
    const cells = [cell]
    if (cell % size > 0) cells.push(cell - 1)
    if (cell % size < size - 1) cells.push(cell + 1)
    if (cell >= size) cells.push(cell - size)
    if (cell < size * (size - 1)) cells.push(cell + size)
    return cells
  }
}
