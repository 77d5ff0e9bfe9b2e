import { z } from 'zod'
import type { Size } from '#shared/engine/basics.ts'
import { TURN_MEMORIES } from '#shared/grid/turn-buffer.ts'
import { ALGORITHM_IDS } from '#shared/maze/algorithms/index.ts'
import { ARCADE_SIZE } from '#shared/maze/arcade.ts'
import { LABYRINTH_SIDE, MAZE_STYLES } from '#shared/maze/generate.ts'

/** In place of an algorithm: a different one each level. */
export const MIXED = 'mixed'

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

export const optionsSchema = z.object({
  algorithm: z
    .enum([...ALGORITHM_IDS, MIXED])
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

export type Options = z.infer<typeof optionsSchema>

export function mazeSize({ style, size }: Options): Size {
  return style === 'arcade' ? ARCADE_SIZE : readSize(size)
}

/** Arcade mazes are alike enough to share a board. A labyrinth's size and algorithm decide how hard it is. */
export function leaderboard(options: Options): string | undefined {
  if (options.level > 1 || options.endlessLives || options.overlay) return undefined
  const maze = options.style === 'arcade' ? 'arcade' : `labyrinth-${options.size}-${options.algorithm}`
  return options.overflowBug ? `${maze}-bug` : maze
}
