import { z } from 'zod'
import { LEVEL_COUNT, WORLDS } from './deluxe/field.ts'
import { levelSchema as deluxeLevelSchema } from './deluxe/level.ts'
import { levelSchema } from './level.ts'
import { CAMPAIGN } from './levels/campaign.ts'

/** MLGame's two. */
export const CLASSIC_DIFFICULTIES = ['EASY', 'NORMAL'] as const
export const DIFFICULTIES = [...CLASSIC_DIFFICULTIES, 'HARD'] as const

export type Difficulty = (typeof DIFFICULTIES)[number]

const inUpperCase = (value: unknown): unknown => (typeof value === 'string' ? value.toUpperCase() : value)
const asText = (value: unknown): unknown => (typeof value === 'number' ? String(value) : value)

/** What a `.dat` file holds, or a `.level` file. */
export const anyLevelSchema = z.union([levelSchema, deluxeLevelSchema])

export type AnyLevel = z.infer<typeof anyLevelSchema>

export const OPTIONS = z.object({
  difficulty: z
    .preprocess(inUpperCase, z.enum(DIFFICULTIES))
    .default('NORMAL')
    .describe(
      'EASY, or NORMAL, where a moving platform slices the ball; in deluxe, EASY is slower and wider, and HARD is narrower',
    ),
  level: z
    .preprocess(asText, z.string().min(1).max(4096))
    .default('1')
    .describe(
      `The level of classic mode: 1 to ${CAMPAIGN.length}, the id of your own, or the path of a .dat file. Deluxe plays a .dat or .level file too`,
    ),
  startLevel: z
    .int()
    .min(1)
    .max(LEVEL_COUNT)
    .default(1)
    .describe('Where campaign, endless and deluxe begin; only runs from 1 rank'),
  bricks: levelSchema
    .nullable()
    .default(null)
    .describe("A level file's bricks; filled in when the level names a file"),
  varied: z
    .boolean()
    .default(false)
    .describe('The platform and ball start at a place that follows the seed; not in deluxe, and unranked'),
  world: z
    .int()
    .min(1)
    .max(WORLDS.length)
    .default(1)
    .describe(`The world in which deluxe begins: 1 to ${WORLDS.length}`),
  players: z.int().min(1).max(2).default(1).describe('1, or in deluxe 2, who play together for one score'),
  ownLevel: anyLevelSchema
    .nullable()
    .default(null)
    .describe('The one level that deluxe plays; filled in when the level names a file'),
})

export type Options = z.infer<typeof OPTIONS>
