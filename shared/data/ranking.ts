import type { Score } from './scores.ts'

/** How many scores of a board are shown first, and keep their replay. */
export const TOP_COUNT = 10

/** Scores of one game compete if they have the same table: their board or day, and their marks. */
export function tableOf(
  score: Pick<Score, 'board' | 'daily' | 'slowedTo' | 'hasTypedSeed'>,
): string | undefined {
  if (score.board === null) return undefined
  const base = score.daily ? `daily:${score.daily}` : score.board
  return `${base}${score.slowedTo ? '+slowed' : ''}${score.hasTypedSeed ? '+seeded' : ''}`
}

/** A game's tables, each with the best first and the earlier of equals ahead. A day's has one score per name. */
export function rankScores(scores: readonly Score[], game: string): Map<string, Score[]> {
  const tables = new Map<string, Score[]>()
  const dailyNames = new Set<string>()
  const ordered = scores
    .filter((score) => score.game === game)
    .sort((first, second) => second.score - first.score || Date.parse(first.date) - Date.parse(second.date))
  for (const score of ordered) {
    const table = tableOf(score)
    if (table === undefined) continue
    if (score.daily) {
      const entrant = `${table} ${score.name.toLowerCase()}`
      if (dailyNames.has(entrant)) continue
      dailyNames.add(entrant)
    }
    const ranked = tables.get(table)
    if (ranked) ranked.push(score)
    else tables.set(table, [score])
  }
  return tables
}

/** The runs of a game that have a score in a top ten. */
export function topRunIds(scores: readonly Score[], game: string): Set<string> {
  const tables = [...rankScores(scores, game).values()]
  return new Set(tables.flatMap((table) => table.slice(0, TOP_COUNT).map((score) => score.runId)))
}
