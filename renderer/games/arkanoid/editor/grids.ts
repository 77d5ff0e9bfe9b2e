// The editor draws both kinds of level as a list of bricks on a grid.
import { range, type Size } from '#shared/engine/basics.ts'
import * as deluxe from '#shared/games/arkanoid/deluxe/field.ts'
import { EMPTY, SIGNS } from '#shared/games/arkanoid/deluxe/level.ts'
import { BRICK, FIELD } from '#shared/games/arkanoid/field.ts'
import { HARD_TYPE, NORMAL_TYPE } from '#shared/games/arkanoid/level.ts'
import type { AnyLevel } from '#shared/games/arkanoid/options.ts'

/** A brick by its top left corner. In Deluxe its type is an index into `SIGNS`. */
export type DrawnBrick = [x: number, y: number, type: number]

export interface Drawing {
  bricks: DrawnBrick[]
  /** Only a Deluxe level has one. */
  world: number | null
}

export const TOOL_SIGNS = {
  hard: 'H',
  unbreakable: '#',
  explosive: '*',
  gift: '?',
  movingRight: '>',
  movingLeft: '<',
  portal: '@',
}

export type Tool = 'normal' | keyof typeof TOOL_SIGNS | 'erase'

export interface Grid {
  brick: Size
  columns: number
  rows: number
  tools: readonly Tool[]
}

/** Lower rows would leave no time to play the ball. */
export const CLASSIC_GRID: Grid = {
  brick: BRICK,
  columns: FIELD.width / BRICK.width,
  rows: 36,
  tools: ['normal', 'hard', 'erase'],
}

const DELUXE_GRID: Grid = {
  brick: deluxe.BRICK,
  columns: deluxe.COLUMNS,
  rows: deluxe.MAX_ROWS,
  tools: [
    'normal',
    'hard',
    'erase',
    'unbreakable',
    'explosive',
    'gift',
    'movingRight',
    'movingLeft',
    'portal',
  ],
}

export function gridOf({ world }: Pick<Drawing, 'world'>): Grid {
  return world === null ? CLASSIC_GRID : DELUXE_GRID
}

export function drawingOf(level: AnyLevel): Drawing {
  if (Array.isArray(level)) return { bricks: level, world: null }
  const { width, height } = deluxe.BRICK
  const bricks = level.rows.flatMap((signs, row) =>
    Array.from(signs, (sign, column): DrawnBrick => [column * width, row * height, SIGNS.indexOf(sign)]),
  )
  return { bricks: bricks.filter(([, , type]) => SIGNS[type] !== EMPTY), world: level.world }
}

export function levelOf({ bricks, world }: Drawing): AnyLevel {
  if (world === null)
    return bricks.map(([x, y, type]) => [x, y, type === HARD_TYPE ? HARD_TYPE : NORMAL_TYPE])
  const { width, height } = deluxe.BRICK
  const signs = new Map(bricks.map(([x, y, type]) => [`${x / width} ${y / height}`, SIGNS[type]]))
  const rowCount = Math.max(0, ...bricks.map(([, y]) => y / height + 1))
  const rowOf = (row: number): string =>
    range(deluxe.COLUMNS)
      .map((column) => signs.get(`${column} ${row}`) ?? EMPTY)
      .join('')
  return { world, rows: range(rowCount).map(rowOf) }
}
