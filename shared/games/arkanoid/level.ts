import { z } from 'zod'

export const MAX_BRICKS = 5000
export const MAX_COORDINATE = 100_000

export const NORMAL_TYPE = 0
export const HARD_TYPE = 1

export type LevelBrick = [x: number, y: number, type: typeof NORMAL_TYPE | typeof HARD_TYPE]

/** The order matters: of several bricks that it touches, the ball bounces off the first. */
export type Level = LevelBrick[]

const coordinate = z.int().min(-MAX_COORDINATE).max(MAX_COORDINATE)
const brick = z.tuple([coordinate, coordinate, z.literal([NORMAL_TYPE, HARD_TYPE])])

// The length comes first, so that a huge list is refused unread.
export const levelSchema: z.ZodType<Level> = z.array(z.unknown()).min(1).max(MAX_BRICKS).pipe(z.array(brick))
