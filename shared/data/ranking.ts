import type { Game } from '#shared/engine/game.ts'
import { readLeaderboard } from '#shared/engine/leaderboards.ts'
import { nameKey } from './names.ts'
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

/** More than any score. */
const WIN_HEIGHT = 2 ** 40

/** What a score ranks by. A game of a later release is unknown, and goes by its scores alone. */
function heightOf(game: Game | undefined, { board, score, hasWon }: Score): number {
  const isLifted =
    hasWon && game && board !== null && readLeaderboard(game, board)?.mode.ranking?.putsWinsFirst
  return isLifted ? score + WIN_HEIGHT : score
}

function byRank(game: Game | undefined): (first: Score, second: Score) => number {
  return (first, second) =>
    heightOf(game, second) - heightOf(game, first) || Date.parse(first.date) - Date.parse(second.date)
}

/** For `freeplay scores`: a game's leaderboards, each with the best first and the earlier of equals ahead. A day's has one score per name. */
export function rankScores(
  scores: readonly Score[],
  id: string,
  games: readonly Game[],
): Map<string, Score[]> {
  const leaderboards = new Map<string, Score[]>()
  const dailyNames = new Set<string>()
  const ordered = scores
    .filter((score) => score.game === id)
    .sort(byRank(games.find((game) => game.id === id)))
  for (const score of ordered) {
    const key = leaderboardKey(score)
    if (key === undefined) continue
    if (score.daily) {
      const entrant = `${key} ${nameKey(score.name)}`
      if (dailyNames.has(entrant)) continue
      dailyNames.add(entrant)
    }
    const ranked = leaderboards.get(key)
    if (ranked) ranked.push(score)
    else leaderboards.set(key, [score])
  }
  return leaderboards
}

/** What decides where a score ranks, or a run that is yet to be played. */
export type Placing = Parameters<typeof leaderboardKey>[0]

/** The arcade shows slowed scores in one list with the others of their leaderboard. */
export function listKey(placing: Placing): string | undefined {
  return leaderboardKey({ ...placing, slowedTo: undefined })
}

/** One line of a list: a score, and all who made it together. */
export interface Entry {
  score: Score
  /** A score for each of them, in the order of their seats. */
  makers: Score[]
  /** What it ranks by. */
  height: number
}

/** All runs of one list, best first, and the slowed ones below the others. */
export function entriesOn(game: Game, scores: readonly Score[], placing: Placing): Entry[] {
  const key = listKey(placing)
  const isListed = (score: Score): boolean =>
    score.game === game.id &&
    (Boolean(placing.daily) || score.board === placing.board) &&
    listKey(score) === key
  const listed = key === undefined ? [] : scores.filter(isListed)
  const hasTeams = readLeaderboard(game, placing.board ?? '')?.mode.seating.teams !== undefined
  const entries = new Map<string, Entry>()
  for (const score of listed) {
    const team = hasTeams ? `${score.runId} ${score.score} ${score.hasWon}` : score.id
    entries.set(team, {
      score,
      height: heightOf(game, score),
      makers: [...(entries.get(team)?.makers ?? []), score],
    })
  }
  const isSlowed = ({ score }: Entry): number => Number(score.slowedTo !== undefined)
  return [...entries.values()].sort((a, b) => isSlowed(a) - isSlowed(b) || byRank(game)(a.score, b.score))
}

/** The same for all of a player's entries, or a pair's. */
export function makersKey({ makers }: Entry): string {
  return JSON.stringify(makers.map(({ name }) => nameKey(name)).sort())
}

/** Each player's or pair's best. A slowed run is among them only if it is higher than their best at full speed. */
export function bestsAmong(entries: readonly Entry[]): Entry[] {
  const bests = new Map<string, number>()
  return entries.filter((entry) => {
    const isBest = entry.height > (bests.get(makersKey(entry)) ?? -Infinity)
    if (isBest) bests.set(makersKey(entry), entry.height)
    return isBest
  })
}

/** The runs of a game that keep their replay: those with a score in a top ten, and each player's bests. */
export function topRunIds(scores: readonly Score[], id: string, games: readonly Game[]): Set<string> {
  const order = byRank(games.find((game) => game.id === id))
  const isAhead = (score: Score, other?: Score): boolean => !other || order(score, other) < 0
  // Sorting years of scores after every game is slow, so each list keeps only its best so far.
  const lists = new Map<string, { top: Score[]; bests: Map<string, Score> }>()
  for (const score of scores) {
    const key = score.game === id ? leaderboardKey(score) : undefined
    if (key === undefined) continue
    const list = lists.get(key) ?? { top: [], bests: new Map<string, Score>() }
    lists.set(key, list)
    if (!score.daily && isAhead(score, list.top[TOP_COUNT - 1]))
      list.top = [...list.top, score].sort(order).slice(0, TOP_COUNT)
    if (isAhead(score, list.bests.get(nameKey(score.name)))) list.bests.set(nameKey(score.name), score)
  }
  return new Set(
    [...lists.values()].flatMap(({ top, bests }) => [...top, ...bests.values()]).map(({ runId }) => runId),
  )
}
