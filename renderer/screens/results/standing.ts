import { seatsAsScored } from '#renderer/state/scores.ts'
import { leaderboardKey, TOP_COUNT, type RankedScore } from '#shared/data/ranking.ts'
import { needsName, seatOf, type Score } from '#shared/data/scores.ts'
import type { Seat } from '#shared/engine/seat.ts'

/** A person whose score needs a name. */
export interface Entrant {
  seat: number
  score: Score
}

/** A run's entrants, and its seats under the names that its scores have now. */
export function entrantsOf(
  scores: readonly Score[],
  runId: string,
  seats: readonly Seat[],
): { seats: Seat[]; entrants: Entrant[] } {
  const bySeat = seats.map((_, seat) =>
    scores.find((score) => score.runId === runId && seatOf(score) === seat),
  )
  return {
    seats: seatsAsScored(scores, runId, seats),
    entrants: bySeat.flatMap((score, seat) => (score && needsName(score) ? [{ seat, score }] : [])),
  }
}

/** A record beats every other run on its leaderboard, of which there must be one with some points. */
export function isRecord(score: Score, scores: readonly Score[]): boolean {
  if (score.board === null) return false
  const rivals = scores.filter(
    (other) =>
      other.game === score.game &&
      other.runId !== score.runId &&
      leaderboardKey(other) === leaderboardKey(score),
  )
  return rivals.some((rival) => rival.score > 0) && rivals.every((rival) => rival.score < score.score)
}

/** The same name's try that keeps this one off a day's leaderboard. */
export function betterTry(score: Score, leaderboard: readonly Score[]): Score | undefined {
  if (leaderboard.some(({ id }) => id === score.id)) return undefined
  return leaderboard.find(({ name }) => name.toLowerCase() === score.name.toLowerCase())
}

/** The top of the leaderboard. This run's scores that are further down take the last lines. */
export function topWith(rows: readonly RankedScore[], runId: string): RankedScore[] {
  const own = rows.filter(({ score }) => score.runId === runId)
  const shown = new Set([...new Set([...own, ...rows])].slice(0, TOP_COUNT))
  return rows.filter((row) => shown.has(row))
}
