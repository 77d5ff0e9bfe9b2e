import { sum } from '#shared/engine/basics.ts'
import { matchWinners, resultsWon, sideScore } from './outcome.ts'
import type { State } from './state.ts'

/** Ranked scores are hundredths of a percent of the arena. */
export const WHOLE_ARENA = 10_000

/** Capped at the whole arena: a team can keep an eliminated partner's points and then score the same cells again. */
export function shareOf({ terrain }: State, cells: number): number {
  return Math.min(WHOLE_ARENA, Math.round((cells * WHOLE_ARENA) / terrain.floorCells))
}

/** The cells that a seat's side held at the end of each round that it won. */
export function winningScores(state: State, seat: number): number[] {
  return resultsWon(state, seat).map(({ scores }) => sideScore(state, seat, scores))
}

/** The winners' share of the arena; in a match, the mean over the rounds that they won. */
export function winningShare(state: State, seat: number): number | undefined {
  if (!matchWinners(state).includes(seat)) return undefined
  const scores = winningScores(state, seat)
  return shareOf(state, sum(scores) / scores.length)
}
