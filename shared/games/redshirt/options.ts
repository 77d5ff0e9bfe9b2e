import { z } from 'zod'

export const MODES = ['classic', 'voyage', 'deep-space'] as const
export const ENEMY_KINDS = ['instinct', 'tactical'] as const

export const VOYAGE_LENGTH = 8
const FARTHEST_FIRST_SHIP = 999

export const optionsSchema = z
  .object({
    mode: z
      .enum(MODES)
      .default('classic')
      .describe('One ship for a marathon, eight ever harder ones, or generated ones without end'),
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
  .refine(({ mode, ship }) => mode === 'deep-space' || ship <= VOYAGE_LENGTH, {
    path: ['ship'],
    message: `Only deep-space has more than ${VOYAGE_LENGTH} ships`,
  })

export type Options = z.infer<typeof optionsSchema>
export type Mode = Options['mode']
export type EnemyKind = Options['enemies']

export function hasKit({ mode, kit }: Pick<Options, 'mode' | 'kit'>): boolean {
  return kit && mode !== 'classic'
}
