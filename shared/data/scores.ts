import { z } from 'zod'

/** Safe as a file name on every system. */
export const idSchema = z.string().regex(/^[a-z0-9][a-z0-9-]{0,79}$/)

/** What sets a run apart from the others on its leaderboard. */
const marksSchema = z.object({
  /** The local date of a daily challenge. */
  daily: z.iso.date().optional(),
  /** The slowest game speed that was used, in percent, if under 100. */
  slowedTo: z.int().min(1).max(99).optional(),
  hasTypedSeed: z.boolean().optional(),
})

export const runMarksSchema = marksSchema.extend({
  /** The seats where a bot played for a guest who was away. Those don't rank. */
  helpedSeats: z.array(z.int().min(0)).max(4).optional(),
  /** Names a round of the cup, with its people. Only the cup continues it. */
  cupRound: z.string().max(1000).optional(),
})

/** One person's result in one finished run. */
export const scoreSchema = marksSchema.extend({
  /** Unique; backups merge by it. */
  id: idSchema,
  /** Also the id of the run's replay. */
  runId: idSchema,
  game: idSchema,
  /** Scores of format version 1 have none. */
  mode: idSchema.optional(),
  /** With none, the result counts in the statistics only. */
  board: idSchema.nullable(),
  name: z.string().max(200),
  /** It was made by a party's guest who is no stored player, and does not make them one. */
  byGuest: z.boolean().optional(),
  score: z.number(),
  level: z.int().min(1).optional(),
  hasWon: z.boolean(),
  /** The score after the first 25 minutes, if a medal goes by it. */
  earlyScore: z.number().optional(),
  /** The strongest built-in bot that played against people. */
  rival: idSchema.optional(),
  /** The ids of the medals' terms that its setup met. */
  terms: z.array(idSchema).max(100).optional(),
  /** The ids of the feats that were done in it. */
  feats: z.array(idSchema).max(100).optional(),
  /** The world or ship that it came to, if that is not the first. */
  reached: z.int().min(2).optional(),
  /** Format version 1 kept the feat of an unfinished run in an entry with this key. Such an entry is no result. */
  keptFrom: idSchema.optional(),
  seconds: z.number().min(0),
  seed: z.int().min(0),
  date: z.iso.datetime({ offset: true }),
})

export type Marks = z.infer<typeof runMarksSchema>
export type Score = z.infer<typeof scoreSchema>

/** A score's id is its run's, and then its seat. */
export function seatOf({ id, runId }: Score): number {
  return Number(id.slice(runId.length + 1))
}

export function isResult({ keptFrom }: Score): boolean {
  return keptFrom === undefined
}

/** Whether it counts for somebody: on a leaderboard, among their feats, or in their daily streak. */
export function counts({ board, feats, daily }: Score): boolean {
  return board !== null || feats !== undefined || daily !== undefined
}
