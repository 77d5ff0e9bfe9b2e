import type { Options } from '#shared/games/bisc/options.ts'

/** Roughly: a classic round is over in about a minute, and a match takes some rounds more than are needed to win it. */
export function usualMinutes({ mode, timeLimit, firstTo }: Options): number {
  const roundSeconds = mode === 'turf' ? timeLimit : Math.min(60, timeLimit || 60)
  const rounds = 1.5 * firstTo - 0.5
  return Math.max(1, Math.round((rounds * roundSeconds) / 60))
}
