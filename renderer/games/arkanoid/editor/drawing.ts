// What the editor's tools do to a level. A level from a file may have bricks anywhere, off the grid too.
import { clamp, type Point } from '#shared/engine/basics.ts'
import { MAX_BRICKS } from '#shared/games/arkanoid/level.ts'
import type { DrawnBrick, Grid } from './grids.ts'

/** What a stroke leaves behind: a type of brick, or nothing. */
export type Ink = number | 'erase'

/** A brick's place on the grid. */
export interface Cell {
  halfColumn: number
  row: number
}

const lastHalfColumn = ({ columns }: Grid): number => 2 * (columns - 1)

export function cornerOf({ brick }: Grid, { halfColumn, row }: Cell): Point {
  return { x: Math.floor((halfColumn * brick.width) / 2), y: row * brick.height }
}

export function withinGrid(grid: Grid, { halfColumn, row }: Cell): Cell {
  return { halfColumn: clamp(halfColumn, 0, lastHalfColumn(grid)), row: clamp(row, 0, grid.rows - 1) }
}

/** The cell whose brick would be centred nearest to a point of the field. `step` is in half columns. */
export function cellAt(grid: Grid, x: number, y: number, step: number): Cell {
  const halfColumn = Math.round((x / (grid.brick.width / 2) - 1) / step) * step
  return withinGrid(grid, { halfColumn, row: Math.floor(y / grid.brick.height) })
}

/** The cells on the way from one to another, so that a quick stroke of the mouse leaves no gaps. */
export function cellsBetween(from: Cell, to: Cell, step: number): Cell[] {
  const [across, down] = [(to.halfColumn - from.halfColumn) / step, to.row - from.row]
  const count = Math.ceil(Math.max(Math.abs(across), Math.abs(down)))
  return Array.from({ length: count }, (_, index) => ({
    halfColumn: from.halfColumn + Math.round((across * (index + 1)) / count) * step,
    row: from.row + Math.round((down * (index + 1)) / count),
  }))
}

/** The cell and, with the mirror on, its mirror image, unless the two would overlap. */
export function withMirrorImage(grid: Grid, cell: Cell, isMirrored: boolean): Cell[] {
  const mirrored = { ...cell, halfColumn: lastHalfColumn(grid) - cell.halfColumn }
  return isMirrored && Math.abs(mirrored.halfColumn - cell.halfColumn) >= 2 ? [cell, mirrored] : [cell]
}

/** No cell of the grid touches it. */
export function isOutside({ brick, columns, rows }: Grid, [x, y]: DrawnBrick): boolean {
  return x <= -brick.width || x >= columns * brick.width || y <= -brick.height || y >= rows * brick.height
}

/** Where the editor marks a brick that is outside the grid, and where a tool reaches it. */
export function nearestCell(grid: Grid, [x, y]: DrawnBrick): Cell {
  return cellAt(grid, x + grid.brick.width / 2, y + grid.brick.height / 2, 2)
}

function overlaps(grid: Grid, brick: DrawnBrick, cell: Cell): boolean {
  const { x, y } = isOutside(grid, brick)
    ? cornerOf(grid, nearestCell(grid, brick))
    : { x: brick[0], y: brick[1] }
  const corner = cornerOf(grid, cell)
  return Math.abs(x - corner.x) < grid.brick.width && Math.abs(y - corner.y) < grid.brick.height
}

function brickFor(grid: Grid, cell: Cell, type: number): DrawnBrick {
  const { x, y } = cornerOf(grid, cell)
  return [x, y, type]
}

/** Whether the cell holds just what the ink would put there. */
export function holds(grid: Grid, bricks: DrawnBrick[], cell: Cell, ink: Ink): boolean {
  const under = bricks.filter((brick) => overlaps(grid, brick, cell))
  return String(under) === String(ink === 'erase' ? [] : brickFor(grid, cell, ink))
}

/** A new brick takes the place of all that it would overlap. Returns the same list if nothing changes. */
export function drawn(grid: Grid, bricks: DrawnBrick[], cell: Cell, ink: Ink): DrawnBrick[] {
  if (holds(grid, bricks, cell, ink)) return bricks
  const others = bricks.filter((brick) => !overlaps(grid, brick, cell))
  return ink === 'erase' || others.length >= MAX_BRICKS ? others : [...others, brickFor(grid, cell, ink)]
}
