import type { Brick } from './state.ts'

export const MAX_MULTIPLIER = 10
export const SPARE_BALL_POINTS = 2000

const HIT_POINTS = 10
const FAST_FACTOR = 2
const LEVEL_POINTS = 200

/** `combo` counts this hit too. A hard brick smashed at once pays for both of its hits. */
export function pointsForHit(brick: Brick, combo: number, isFast: boolean): number {
  const points = HIT_POINTS * Math.min(combo, MAX_MULTIPLIER)
  if (!isFast) return points
  return points * FAST_FACTOR * (brick.kind === 'hard' ? 2 : 1)
}

export function pointsForLevel(level: number): number {
  return LEVEL_POINTS * level
}
