import { z } from 'zod'
import { clamp, isKeyOf, type Point, type Size } from '#shared/engine/basics.ts'
import { BRICK as CLASSIC_BRICK, FIELD as CLASSIC_FIELD, PLATFORM as CLASSIC_PLATFORM } from '../field.ts'
import { HARD_TYPE, type Level as ClassicLevel } from '../level.ts'
import { BRICK, COLUMNS, FIELD, MAX_ROWS, WORLDS } from './field.ts'

/** The letters of plain bricks. */
export const BRICK_COLOURS = {
  r: 'red',
  o: 'orange',
  y: 'yellow',
  g: 'green',
  c: 'cyan',
  b: 'blue',
  v: 'violet',
  p: 'pink',
  w: 'white',
} as const

/** The signs of all other bricks. A moving one sets off the way that its sign points. */
export const SPECIAL_BRICKS = {
  H: 'hard',
  '#': 'unbreakable',
  '*': 'explosive',
  '?': 'gift',
  '<': 'moving',
  '>': 'moving',
} as const

export const EMPTY = '.'
const PORTAL = '@'
export const SIGNS = [EMPTY, ...Object.keys(BRICK_COLOURS), ...Object.keys(SPECIAL_BRICKS), PORTAL]

export const GUARDIANS = ['crab', 'wyrm', 'owl', 'spider', 'eye'] as const

export type GuardianKind = (typeof GUARDIANS)[number]
export type BrickColour = (typeof BRICK_COLOURS)[keyof typeof BRICK_COLOURS]
export type BrickKind = 'plain' | (typeof SPECIAL_BRICKS)[keyof typeof SPECIAL_BRICKS]

export interface Brick extends Point {
  kind: BrickKind
  /** Only a plain brick shows it. */
  colour: BrickColour
  /** How many more it takes. */
  hits: number
  /** A moving brick goes to and fro between two values of x. */
  lane?: { left: number; right: number; dx: number }
}

/** A level's pieces, in their places. */
export interface Pieces {
  bricks: Brick[]
  brickSize: Size
  /** Each leads to the next, and the last to the first. */
  portals: Point[]
}

export function hasBreakable(rows: readonly string[]): boolean {
  return rows.some((row) => row.split('').some((sign) => ![EMPTY, PORTAL, '#'].includes(sign)))
}

const rowSchema = z
  .string()
  .length(COLUMNS)
  .refine((row) => row.split('').every((sign) => SIGNS.includes(sign)), 'has an unknown sign')

/** What a level file holds. The world gives the level its look and its pace. */
export const levelSchema = z.object({
  world: z.int().min(1).max(WORLDS.length),
  rows: z.array(rowSchema).max(MAX_ROWS).refine(hasBreakable, 'has no brick to break'),
})

/** A built-in level. */
export const boardSchema = levelSchema.extend({ guardian: z.enum(GUARDIANS).optional() })

export type Level = z.infer<typeof levelSchema>
export type Board = z.infer<typeof boardSchema>

export function centreOfCell(column: number, row: number): Point {
  return { x: (column + 0.5) * BRICK.width, y: (row + 0.5) * BRICK.height }
}

export function newBrick({ x, y }: Point, kind: BrickKind, colour: BrickColour = 'orange'): Brick {
  return { x, y, kind, colour, hits: kind === 'hard' ? 2 : 1 }
}

/** The moving bricks between two fixed things in a row travel together, so they never meet. */
function laneOf(row: string, column: number): Brick['lane'] {
  const before = /[.<>]*$/.exec(row.slice(0, column))?.[0] ?? ''
  const stretch = before + (/^[.<>]*/.exec(row.slice(column))?.[0] ?? '')
  const first = stretch.search(/[<>]/)
  const roomAfter = /\.*$/.exec(stretch)?.[0].length ?? 0
  return {
    left: centreOfCell(column - first, 0).x,
    right: centreOfCell(column + roomAfter, 0).x,
    dx: stretch[first] === '<' ? -1 : 1,
  }
}

function piecesOfRows(rows: readonly string[]): Pieces {
  const pieces: Pieces = { bricks: [], brickSize: BRICK, portals: [] }
  rows.forEach((signs, row) => {
    signs.split('').forEach((sign, column) => {
      const place = centreOfCell(column, row)
      if (sign === PORTAL) pieces.portals.push(place)
      else if (isKeyOf(BRICK_COLOURS, sign)) pieces.bricks.push(newBrick(place, 'plain', BRICK_COLOURS[sign]))
      else if (isKeyOf(SPECIAL_BRICKS, sign)) {
        const brick = newBrick(place, SPECIAL_BRICKS[sign])
        pieces.bricks.push(brick.kind === 'moving' ? { ...brick, lane: laneOf(signs, column) } : brick)
      }
    })
  })
  return pieces
}

const CLASSIC_TOP = 2 * BRICK.height

/** Stretched to the wide field, brick for brick. A tall level gets thinner bricks, and strays are brought in. */
function piecesOfClassic(level: ClassicLevel): Pieces {
  const tops = level.map(([, y]) => clamp(y, 0, CLASSIC_PLATFORM.y))
  const highest = Math.min(...tops)
  const rows = (Math.max(...tops) - highest) / CLASSIC_BRICK.height + 1
  const room = MAX_ROWS * BRICK.height - CLASSIC_TOP
  const height = Math.min(BRICK.height, 2 * Math.floor(room / rows / 2))
  const width = (CLASSIC_BRICK.width * FIELD.width) / CLASSIC_FIELD.width
  const bricks = level.map(([x, y, type]) => {
    const left = clamp(x, 0, CLASSIC_FIELD.width - CLASSIC_BRICK.width)
    const down = clamp(y, 0, CLASSIC_PLATFORM.y) - highest
    const place = {
      x: Math.round((left * width) / CLASSIC_BRICK.width) + width / 2,
      y: CLASSIC_TOP + Math.round((down * height) / CLASSIC_BRICK.height) + height / 2,
    }
    return newBrick(place, type === HARD_TYPE ? 'hard' : 'plain')
  })
  return { bricks, brickSize: { width, height }, portals: [] }
}

export function piecesOf(level: Level | ClassicLevel): Pieces {
  return Array.isArray(level) ? piecesOfClassic(level) : piecesOfRows(level.rows)
}

export function isBreakable({ kind }: Brick): boolean {
  return kind !== 'unbreakable'
}
