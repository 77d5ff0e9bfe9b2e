import { z } from 'zod'
import { levelSchema } from './level.ts'
import { CAMPAIGN } from './levels/campaign.ts'

export const DIFFICULTIES = ['EASY', 'NORMAL'] as const
export const MODES = ['campaign', 'endless', 'classic'] as const

export type Difficulty = (typeof DIFFICULTIES)[number]
export type Mode = (typeof MODES)[number]

const inUpperCase = (value: unknown): unknown => (typeof value === 'string' ? value.toUpperCase() : value)
const inLowerCase = (value: unknown): unknown => (typeof value === 'string' ? value.toLowerCase() : value)
const asText = (value: unknown): unknown => (typeof value === 'number' ? String(value) : value)

export const optionsSchema = z.object({
  difficulty: z
    .preprocess(inUpperCase, z.enum(DIFFICULTIES))
    .default('NORMAL')
    .describe('EASY, or NORMAL, where a moving platform slices the ball'),
  level: z
    .preprocess(asText, z.string().min(1).max(4096))
    .default('1')
    .describe(
      `The level of classic mode: 1 to ${CAMPAIGN.length}, the id of your own, or the path of a .dat file`,
    ),
  mode: z
    .preprocess(inLowerCase, z.enum(MODES))
    .default('classic')
    .describe('classic (one ball and one level, as in MLGame), campaign or endless'),
  startLevel: z
    .int()
    .min(1)
    .max(CAMPAIGN.length)
    .default(1)
    .describe('Where campaign and endless begin; only runs from 1 rank'),
  bricks: levelSchema
    .nullable()
    .default(null)
    .describe("A level file's bricks; filled in when the level names a file"),
})

export type Options = z.infer<typeof optionsSchema>
