import { z } from 'zod'

export const ENEMY_KINDS = ['instinct', 'tactical'] as const

export const VOYAGE_LENGTH = 8
const FARTHEST_FIRST_SHIP = 999

export const OPTIONS = z.object({
  enemies: z
    .enum(ENEMY_KINDS)
    .default('instinct')
    .describe('Whether the aliens head straight for him, or cut him off by the shortest paths'),
  kit: z
    .boolean()
    .default(false)
    .describe('A phaser, doors and a tricorder, and crystals stay collected. Classic never has them'),
  ship: z
    .int()
    .min(0)
    .max(FARTHEST_FIRST_SHIP)
    .default(0)
    .describe(
      `Begin on this ship: up to ${VOYAGE_LENGTH}, or further in deep-space. 0 is the usual start. Only a voyage with the kit then ranks`,
    ),
})

export type Options = z.infer<typeof OPTIONS>
export type EnemyKind = Options['enemies']
