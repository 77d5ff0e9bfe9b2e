import { z } from 'zod'
import { recordingSchema } from '#shared/engine/recording.ts'
import { isPerson, MAX_SEATS, type Seat } from '#shared/engine/seat.ts'
import { isDefaultName } from './names.ts'
import { idSchema, runMarksSchema } from './scores.ts'

/** What the shelf needs to offer Continue. */
export const saveSummarySchema = z.object({
  /** The name of its file. It starts with the game's id, or with `cup`. */
  slot: idSchema,
  runId: idSchema,
  game: idSchema,
  /** Saves of format version 1 have neither a mode nor owners. Anyone may continue a save that has no owner. */
  mode: idSchema.optional(),
  owners: z.array(z.string().max(200)).max(MAX_SEATS).optional(),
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

/** The people in these seats who have said who they are. */
export function ownersOf(seats: readonly Seat[]): string[] {
  return seats.flatMap((seat) => (isPerson(seat) && !isDefaultName(seat.name) ? seat.name : []))
}
