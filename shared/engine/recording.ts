import { z } from 'zod'
import { MAX_SEED } from './random.ts'
import { MAX_SEATS, seatSchema } from './seat.ts'

export const RECORDING_VERSION = 1

/** 48 hours at 60 ticks a second: more than the longest game that can be won. */
export const MAX_TICKS = 48 * 60 * 60 * 60

const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && Number(value) >= 0

// One pass and one complaint, however many numbers are wrong.
const packedTrack = z.custom<number[]>(
  (value) => Array.isArray(value) && value.length % 2 === 0 && value.every(isCount),
  'expected pairs of whole numbers',
)

/** All that came from outside the rules in one run. Replays and saves are both this. */
export const recordingSchema = z.object({
  version: z.literal(RECORDING_VERSION),
  game: z.string().max(40),
  rulesVersion: z.int().min(1),
  options: z.unknown(),
  seed: z.int().min(0).max(MAX_SEED),
  seats: z.array(seatSchema).min(1).max(MAX_SEATS),
  ticks: z.int().min(0).max(MAX_TICKS),
  /** In the order in which the rules took them. */
  boards: z.array(z.unknown()),
  actions: z.array(z.string().max(100)).max(1000),
  /** Per seat, pairs of numbers: ticks since its last change of action, and an index into `actions`. */
  inputs: z.array(packedTrack).max(MAX_SEATS),
})

export type Recording = z.infer<typeof recordingSchema>
