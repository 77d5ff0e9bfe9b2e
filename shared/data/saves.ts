import { z } from 'zod'
import { recordingSchema } from '#shared/engine/recording.ts'
import { idSchema, runMarksSchema } from './scores.ts'

/** What the shelf needs to offer Continue. */
export const saveSummarySchema = z.object({
  /** One for each leaderboard, and for each mode's Practice and unranked play. It starts with the game's id. */
  slot: idSchema,
  runId: idSchema,
  game: idSchema,
  /** Saves from before version 1.1 have none. */
  mode: idSchema.optional(),
  board: idSchema.nullable(),
  isPractice: z.boolean(),
  marks: runMarksSchema,
  score: z.number(),
  level: z.int().min(1).optional(),
  seconds: z.number().min(0),
  date: z.iso.datetime({ offset: true }),
})

/** An unfinished run. It resumes by playing its recording, so a resumed run still has a whole replay. */
export const saveSchema = saveSummarySchema.extend({ recording: recordingSchema })

export type SaveSummary = z.infer<typeof saveSummarySchema>
export type Save = z.infer<typeof saveSchema>
