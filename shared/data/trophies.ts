// Medals and feats are read from the scores, so they follow every rename, backup and restore.
import { at } from '#shared/engine/basics.ts'
import type { Game } from '#shared/engine/game.ts'
import { MEDALS, type Medal, type MedalSet } from '#shared/engine/goals.ts'
import { readLeaderboard } from '#shared/engine/leaderboards.ts'
import type { Score } from './scores.ts'

export interface MedalLine {
  medal: Medal
  score: number
}

/** How far some scores have come towards one set of medals. */
export interface MedalStanding {
  id: string
  /** Bronze first. */
  lines: MedalLine[]
  best: number | undefined
  held: Medal | undefined
}

export interface Trophies {
  medals: MedalStanding[]
  feats: string[]
}

export function scoresBy(scores: readonly Score[], name: string): Score[] {
  return scores.filter((score) => score.name.toLowerCase() === name.toLowerCase())
}

/** The id of the set of medals that a leaderboard's scores count for, if any. */
function medalsOn(game: Game, leaderboard: string | null): string | undefined {
  const read = leaderboard === null ? undefined : readLeaderboard(game, leaderboard)
  const sets = Object.entries(read?.mode.ranking?.medals ?? {})
  return read && sets.find(([, set]) => set.counts?.(read.division) ?? true)?.[0]
}

export function medalsOf({ modes }: Game): Record<string, MedalSet> {
  return Object.fromEntries(modes.flatMap(({ ranking }) => Object.entries(ranking?.medals ?? {})))
}

/** The ids of a game's feats. */
export function featsOf({ modes }: Game): string[] {
  return [...new Set(modes.flatMap(({ feats }) => Object.keys(feats)))]
}

/** What these scores have won in a game. */
export function trophiesOf(game: Game, scores: readonly Score[]): Trophies {
  const bests = new Map<string | null, number>()
  const done = new Set<string>()
  for (const { game: id, board, score, feats = [] } of scores) {
    if (id !== game.id) continue
    bests.set(board, Math.max(score, bests.get(board) ?? -Infinity))
    for (const feat of feats) done.add(feat)
  }
  const counted = [...bests].map(([board, best]) => ({ medals: medalsOn(game, board), best }))
  const medals = Object.entries(medalsOf(game)).map(([id, set]): MedalStanding => {
    const lines = MEDALS.map((medal, index) => ({ medal, score: at(set.scores, index) }))
    const own = counted.flatMap((each) => (each.medals === id ? each.best : []))
    const best = own.length > 0 ? Math.max(...own) : undefined
    return { id, lines, best, held: lines.findLast(({ score }) => score <= (best ?? -Infinity))?.medal }
  })
  return { medals, feats: featsOf(game).filter((feat) => done.has(feat)) }
}

/** Undefined if that leaderboard has no medals. */
export function standingOn(
  game: Game,
  leaderboard: string | null,
  scores: readonly Score[],
): MedalStanding | undefined {
  const wanted = medalsOn(game, leaderboard)
  return trophiesOf(game, scores).medals.find(({ id }) => id === wanted)
}

/** The lowest medal that neither the best so far nor this score reaches. */
export function nextMedal(
  { lines, best = -Infinity }: MedalStanding,
  score = -Infinity,
): MedalLine | undefined {
  return lines.find((line) => line.score > Math.max(best, score))
}

/** What the name on a score holds through it alone: what it won, and what deleting it would take. */
export function trophiesThrough(
  game: Game,
  score: Score,
  scores: readonly Score[],
): { medal?: Medal; feats: string[] } {
  const others = scoresBy(scores, score.name).filter(({ id }) => id !== score.id)
  const [before, after] = [others, [...others, score]].map(
    (held) => standingOn(game, score.board, held)?.held,
  )
  const known = trophiesOf(game, others).feats
  const feats = trophiesOf(game, [score]).feats.filter((feat) => !known.includes(feat))
  return { medal: after === before ? undefined : after, feats }
}
