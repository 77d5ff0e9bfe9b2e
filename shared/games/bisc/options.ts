import { z } from 'zod'

export const MIN_PLAYERS = 2
export const MAX_PLAYERS = 4
export const USUAL_SIZE = 40
export const USUAL_SPEED = 8
export const WINNER_RULES = ['survivor', 'land'] as const
export const MATCH_LENGTHS = [1, 3, 5] as const
export const ARENAS = [
  'open',
  'pillars',
  'crater',
  'rooms',
  'gateways',
  'fort',
  'canyon',
  'generated',
] as const

export type Arena = (typeof ARENAS)[number]

/** The default time limit of each mode, in seconds. */
export const TIME_LIMITS = { classic: 180, turf: 120 }

export const OPTIONS = z.object({
  players: z.int().min(MIN_PLAYERS).max(MAX_PLAYERS).default(2).describe('Number of players, 2 to 4'),
  size: z.int().min(20).max(100).default(USUAL_SIZE).describe('Side of the arena in cells, 20 to 100'),
  speed: z.int().min(4).max(16).default(USUAL_SPEED).describe('Cells a second, 4 to 16'),
  timeLimit: z
    .int()
    .min(0)
    .max(3600)
    .default(TIME_LIMITS.classic)
    .describe(`Seconds a round, up to 3600; 0 for no limit; ${TIME_LIMITS.turf} in turf unless set`),
  winner: z
    .enum(WINNER_RULES)
    .default('survivor')
    .describe('Who wins a classic round: survivor (the last one left) or land (the highest score)'),
  firstTo: z.literal(MATCH_LENGTHS).default(1).describe('Rounds to win the match: 1, 3 or 5'),
  teams: z.boolean().default(false).describe('Seats 1 and 2 against 3 and 4; always four players'),
  arena: z.enum(ARENAS).default('open').describe('Its walls, holes and gates'),
})

export type Options = z.infer<typeof OPTIONS>
