import { z } from 'zod'
import { MAX_SEATS } from './seat.ts'

/**
 * What has reached a run lately, in order: a step's actions, or a board. Bots on another thread or in
 * another process keep a twin of the run, and this is all that has to cross to keep it in step.
 */
export const progressSchema = z.array(
  z.union([z.array(z.string().max(100)).max(MAX_SEATS), z.object({ board: z.unknown() })]),
)

export type Progress = z.infer<typeof progressSchema>
