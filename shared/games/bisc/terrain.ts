import type { Direction } from '#shared/grid/direction.ts'

export const FLOOR = '.'
/** Fatal to run into, but it closes a loop. */
export const WALL = '#'
/** Fatal to run into, and closes nothing. */
export const HOLE = 'o'
/** Floor at the border, from which a step outward comes in at the opposite border. */
export const GATE = '='

/** What an arena is made of: one of the four marks for each cell. A cell is `y * size + x`. */
export interface Terrain {
  size: number
  marks: string
  /** How many cells can be owned. */
  floorCells: number
}

export function terrainOf(size: number, marks: string): Terrain {
  return { size, marks, floorCells: marks.replaceAll(WALL, '').replaceAll(HOLE, '').length }
}

export function isFloor({ marks, floorCells }: Terrain, cell: number): boolean {
  return floorCells === marks.length || marks[cell] === FLOOR || marks[cell] === GATE
}

/** The next cell that way, whatever is on it; none across the border. */
export function cellBeyond({ size, marks }: Terrain, cell: number, direction: Direction): number | undefined {
  const isAcross = direction === 'LEFT' || direction === 'RIGHT'
  const sign = direction === 'LEFT' || direction === 'UP' ? -1 : 1
  const stride = isAcross ? sign : sign * size
  const along = (isAcross ? cell % size : Math.floor(cell / size)) + sign
  if (along >= 0 && along < size) return cell + stride
  return marks[cell] === GATE ? cell - stride * (size - 1) : undefined
}

/** The next cell that way, if a head can be on it. */
export function floorBeyond(terrain: Terrain, cell: number, direction: Direction): number | undefined {
  const next = cellBeyond(terrain, cell, direction)
  return next !== undefined && isFloor(terrain, next) ? next : undefined
}

/** Whether the step between two neighbours goes through a gate. */
export function isLeap({ size }: Terrain, from: number, to: number): boolean {
  const stride = Math.abs(to - from)
  return stride > 1 && stride !== size
}

/** The cells that a head could run over in a straight line, up to `limit` of them. */
export function runway(terrain: Terrain, from: number, direction: Direction, limit: number): number[] {
  const cells: number[] = []
  let cell = floorBeyond(terrain, from, direction)
  for (; cell !== undefined && cells.length < limit; cell = floorBeyond(terrain, cell, direction))
    cells.push(cell)
  return cells
}

/** Calls `visit` with each cell that shares a side with this one, through a gate too. Searches spend their time here. */
export function visitNeighbours(
  { size, marks }: Terrain,
  cell: number,
  visit: (to: number, from: number) => void,
): void {
  const x = cell % size
  if (cell >= size) visit(cell - size, cell)
  else if (marks[cell] === GATE) visit(cell - size + marks.length, cell)
  if (cell + size < marks.length) visit(cell + size, cell)
  else if (marks[cell] === GATE) visit(x, cell)
  if (x > 0) visit(cell - 1, cell)
  else if (marks[cell] === GATE) visit(cell + size - 1, cell)
  if (x < size - 1) visit(cell + 1, cell)
  else if (marks[cell] === GATE) visit(cell - x, cell)
}
