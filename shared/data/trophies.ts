// Medals and feats are read from the scores, so they follow every rename, backup and restore.
import type { Game } from '#shared/engine/game.ts'
import { MEDALS, type Medal, type MedalSet } from '#shared/engine/goals.ts'
import type { Score } from './scores.ts'

export interface MedalLine {
  medal: Medal
  score: number
}

/** How far some scores have come towards one mode's medals. */
export interface MedalStanding {
  mode: string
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

function standingOf(mode: string, set: MedalSet, scores: readonly Score[]): MedalStanding {
  const lines = MEDALS.map((medal, index) => ({ medal, score: set.scores[index] ?? Infinity }))
  const counted = scores.filter(({ board }) => board !== null && set.leaderboards.test(board))
  const best = counted.reduce((most, { score }) => Math.max(most, score), -Infinity)
  const held = lines.findLast(({ score }) => score <= best)?.medal
  return { mode, lines, best: counted.length > 0 ? best : undefined, held }
}

/** What these scores have won in a game. */
export function trophiesOf({ id, goals }: Game, scores: readonly Score[]): Trophies {
  const own = scores.filter(({ game }) => game === id)
  const done = new Set(own.flatMap(({ feats = [] }) => feats))
  return {
    medals: Object.entries(goals?.medals ?? {}).map(([mode, set]) => standingOf(mode, set, own)),
    feats: Object.keys(goals?.feats ?? {}).filter((feat) => done.has(feat)),
  }
}

/** Undefined if that leaderboard has no medals. */
export function standingOn(
  game: Game,
  leaderboard: string | null,
  scores: readonly Score[],
): MedalStanding | undefined {
  const counts = ({ mode }: MedalStanding): boolean =>
    leaderboard !== null && game.goals?.medals[mode]?.leaderboards.test(leaderboard) === true
  return trophiesOf(game, scores).medals.find(counts)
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
