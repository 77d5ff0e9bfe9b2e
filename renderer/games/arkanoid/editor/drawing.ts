// What the editor's tools do to a level. A level from a file may have bricks anywhere, off the grid too.
import { clamp } from '#shared/engine/basics.ts'
import { BRICK, FIELD } from '#shared/games/arkanoid/field.ts'
import {
  HARD_TYPE,
  MAX_BRICKS,
  NORMAL_TYPE,
  type Level,
  type LevelBrick,
} from '#shared/games/arkanoid/level.ts'
import { xOfHalfColumn } from '#shared/games/arkanoid/levels/picture.ts'

export const TOOLS = ['normal', 'hard', 'erase'] as const
export type Tool = (typeof TOOLS)[number]

/** Lower rows would leave no time to play the ball. */
export const ROWS = 36
export const LAST_HALF_COLUMN = 2 * (FIELD.width / BRICK.width - 1)

/** A brick's place on the grid. */
export interface Cell {
  halfColumn: number
  row: number
}

export function cornerOf({ halfColumn, row }: Cell): { x: number; y: number } {
  return { x: xOfHalfColumn(halfColumn), y: row * BRICK.height }
}

/** The cell whose brick would be centred nearest to a point of the field. `step` is in half columns. */
export function cellAt(x: number, y: number, step: number): Cell {
  const halfColumn = Math.round((x / (BRICK.width / 2) - 1) / step) * step
  return {
    halfColumn: clamp(halfColumn, 0, LAST_HALF_COLUMN),
    row: clamp(Math.floor(y / BRICK.height), 0, ROWS - 1),
  }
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

/** The cell and, with the mirror on, its twin, unless the two would overlap. */
export function withTwin(cell: Cell, isMirrored: boolean): Cell[] {
  const twin = { ...cell, halfColumn: LAST_HALF_COLUMN - cell.halfColumn }
  return isMirrored && Math.abs(twin.halfColumn - cell.halfColumn) >= 2 ? [cell, twin] : [cell]
}

/** No cell of the grid touches it. */
export function isOutside([x, y]: LevelBrick): boolean {
  return x <= -BRICK.width || x >= FIELD.width || y <= -BRICK.height || y >= ROWS * BRICK.height
}

/** Where the editor marks a brick that is outside the grid, and where a tool reaches it. */
export function nearestCell([x, y]: LevelBrick): Cell {
  return cellAt(x + BRICK.width / 2, y + BRICK.height / 2, 2)
}

function overlaps(brick: LevelBrick, cell: Cell): boolean {
  const { x, y } = isOutside(brick) ? cornerOf(nearestCell(brick)) : { x: brick[0], y: brick[1] }
  const corner = cornerOf(cell)
  return Math.abs(x - corner.x) < BRICK.width && Math.abs(y - corner.y) < BRICK.height
}

function brickFor(tool: Tool, cell: Cell): LevelBrick {
  const { x, y } = cornerOf(cell)
  return [x, y, tool === 'hard' ? HARD_TYPE : NORMAL_TYPE]
}

/** Whether the cell holds just what the tool would put there. */
export function holds(level: Level, cell: Cell, tool: Tool): boolean {
  const under = level.filter((brick) => overlaps(brick, cell))
  return String(under) === String(tool === 'erase' ? [] : brickFor(tool, cell))
}

/** A new brick takes the place of all that it would overlap. Returns the same level if nothing changes. */
export function drawn(level: Level, cell: Cell, tool: Tool): Level {
  if (holds(level, cell, tool)) return level
  const others = level.filter((brick) => !overlaps(brick, cell))
  return tool === 'erase' || others.length >= MAX_BRICKS ? others : [...others, brickFor(tool, cell)]
}
