import { z } from 'zod'
import type { Size } from '#shared/engine/basics.ts'
import { TURN_MEMORIES } from '#shared/grid/turn-buffer.ts'
import { ALGORITHM_IDS } from '#shared/maze/algorithms/index.ts'
import { ARCADE_SIZE } from '#shared/maze/arcade.ts'
import { LABYRINTH_SIDE, MAZE_STYLES } from '#shared/maze/generate.ts'
import { LOOP_AMOUNTS } from '#shared/maze/loops.ts'

/** In place of an algorithm: a different one each level. */
export const MIXED = 'mixed'

export const ALGORITHM_CHOICES = [...ALGORITHM_IDS, MIXED] as const

const LAST_STARTING_LEVEL = 999

const { min, max } = LABYRINTH_SIDE
const SIZE_LIMITS = `WxH, from ${min}x${min} to ${max}x${max}`

function readSize(size: string): Size {
  const [, width, height] = /^(\d+)x(\d+)$/.exec(size) ?? []
  return { width: Number(width), height: Number(height) }
}

function isLabyrinthSize(size: string): boolean {
  const { width, height } = readSize(size)
  return [width, height].every((side) => side >= min && side <= max)
}

export const OPTIONS = z.object({
  algorithm: z
    .enum(ALGORITHM_CHOICES)
    .default('recursive-division')
    .describe(`What carves the mazes: one of "freeplay maze --list", or ${MIXED} for another each level`),
  style: z
    .enum(MAZE_STYLES)
    .default('arcade')
    .describe("arcade (mirrored, with tunnels) or labyrinth (the algorithm's own, dead ends and all)"),
  size: z
    .string(`a labyrinth's size is ${SIZE_LIMITS}`)
    .overwrite((size) => size.trim().replace(/^0*(\d+)\s*[xX×]\s*0*/, '$1x'))
    .refine(isLabyrinthSize, `a labyrinth's size is ${SIZE_LIMITS}`)
    .default('21x21')
    .describe(`With style=labyrinth, its size in tiles: ${SIZE_LIMITS}`),
  loops: z
    .enum(LOOP_AMOUNTS)
    .default('none')
    .describe('With style=labyrinth: none, some (opens long blind branches) or many (opens every dead end)'),
  turnMemory: z
    .enum(TURN_MEMORIES)
    .default('tile')
    .describe('How long an early turn is remembered: to the next tile, or to the next junction'),
  overflowBug: z
    .boolean()
    .default(false)
    .describe("The arcade's bug: when Pac-Man faces up, Pinky and Inky also aim to the left"),
  level: z
    .int()
    .min(1)
    .max(LAST_STARTING_LEVEL)
    .default(1)
    .describe(`The starting level, up to ${LAST_STARTING_LEVEL}; only runs from 1 rank`),
  endlessLives: z.boolean().default(false).describe('Being caught costs no life; such runs do not rank'),
  overlay: z
    .boolean()
    .default(false)
    .describe("Shows the ghosts' modes, targets and paths; such runs do not rank"),
})

export type Options = z.infer<typeof OPTIONS>

/** For the modes that have their own mazes, pace and lives. */
export const PLAIN_START = { style: 'arcade', level: 1, endlessLives: false, overflowBug: false } as const

/** Practice's aids earn no rank and no feat. */
export function isAided({ endlessLives, overlay }: Options): boolean {
  return endlessLives || overlay
}

export function mazeSize({ style, size }: Options): Size {
  return style === 'labyrinth' ? readSize(size) : ARCADE_SIZE
}
