import type { Score } from './scores.ts'

/** How many scores of a leaderboard are shown first, and keep their replay. */
export const TOP_COUNT = 10

/** Scores of one game compete if they have the same key: their leaderboard or day, and their marks. */
export function leaderboardKey(
  score: Pick<Score, 'board' | 'daily' | 'slowedTo' | 'hasTypedSeed'>,
): string | undefined {
  if (score.board === null) return undefined
  const base = score.daily ? `daily:${score.daily}` : score.board
  return `${base}${score.slowedTo ? '+slowed' : ''}${score.hasTypedSeed ? '+seeded' : ''}`
}

function byRank(first: Score, second: Score): number {
  return second.score - first.score || Date.parse(first.date) - Date.parse(second.date)
}

/** A game's leaderboards, each with the best first and the earlier of equals ahead. A day's has one score per name. */
export function rankScores(scores: readonly Score[], game: string): Map<string, Score[]> {
  const leaderboards = new Map<string, Score[]>()
  const dailyNames = new Set<string>()
  const ordered = scores.filter((score) => score.game === game).sort(byRank)
  for (const score of ordered) {
    const key = leaderboardKey(score)
    if (key === undefined) continue
    if (score.daily) {
      const entrant = `${key} ${score.name.toLowerCase()}`
      if (dailyNames.has(entrant)) continue
      dailyNames.add(entrant)
    }
    const ranked = leaderboards.get(key)
    if (ranked) ranked.push(score)
    else leaderboards.set(key, [score])
  }
  return leaderboards
}

export interface RankedScore {
  /** None for a daily try that its player has bettered. */
  rank: number | undefined
  score: Score
}

/** Partners who made one score together share its rank. */
export function withRanks(ranked: readonly Score[]): RankedScore[] {
  let rank = 0
  return ranked.map((score, index) => {
    const above = ranked[index - 1]
    if (above?.runId !== score.runId || above.score !== score.score) rank = index + 1
    return { rank, score }
  })
}

/** The runs of a game that have a score in a top ten. */
export function topRunIds(scores: readonly Score[], game: string): Set<string> {
  // Sorting years of scores after every game is slow, so each leaderboard keeps only its best so far.
  const best = new Map<string | undefined, Score[]>()
  for (const score of scores) {
    if (score.game !== game || score.daily) continue
    const key = leaderboardKey(score)
    const top = best.get(key) ?? []
    const last = top[TOP_COUNT - 1]
    if (!last || byRank(score, last) < 0) best.set(key, [...top, score].sort(byRank).slice(0, TOP_COUNT))
  }
  const candidates = [...[...best.values()].flat(), ...scores.filter(({ daily }) => daily)]
  const leaderboards = [...rankScores(candidates, game).values()]
  return new Set(leaderboards.flatMap((ranked) => ranked.slice(0, TOP_COUNT).map((score) => score.runId)))
}
