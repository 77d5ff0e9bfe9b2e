// Unsaved work is kept with the settings, so that closing the window loses none of it.
import { z } from 'zod'
import { settings, updateSettings, useSettings } from '#renderer/state/settings.ts'
import { levelSchema } from '#shared/games/arkanoid/deluxe/level.ts'
import { game } from '#shared/games/arkanoid/game.ts'
import { MAX_BRICKS } from '#shared/games/arkanoid/level.ts'

const draftSchema = z.object({
  name: z.string(),
  bricks: z
    .array(z.tuple([z.int(), z.int(), z.int()]))
    .min(1)
    .max(MAX_BRICKS),
  world: levelSchema.shape.world.nullable().default(null),
})

type Draft = z.infer<typeof draftSchema>

export function readDraft(): Draft | undefined {
  try {
    return draftSchema.parse(JSON.parse(settings().drafts[game.id] ?? ''))
  } catch {
    return undefined
  }
}

export function keepDraft(draft: Draft | undefined): void {
  const { [game.id]: kept, ...others } = settings().drafts
  const text = draft && JSON.stringify(draft)
  if (text !== kept) updateSettings({ drafts: text ? { ...others, [game.id]: text } : others })
}

export function useHasDraft(): boolean {
  return game.id in useSettings().drafts
}
