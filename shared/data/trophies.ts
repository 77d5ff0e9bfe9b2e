// How far one player has come towards a game's medals and feats.
import { at } from '#shared/engine/basics.ts'
import type { Game } from '#shared/engine/game.ts'
import { MEDALS, type Medal, type MedalSet } from '#shared/engine/goals.ts'
import { levelOf, medalsOn, type Award } from './awards.ts'
import { isSameName } from './names.ts'
import type { Score } from './scores.ts'

/** All that is one player's. */
export interface Career {
  scores: readonly Score[]
  awards: readonly Award[]
}

export interface MedalLine {
  medal: Medal
  score: number
  isHeld: boolean
}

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

export const NO_CAREER: Career = { scores: [], awards: [] }

export function recordsOf<Own extends { name: string }>(records: readonly Own[], name: string): Own[] {
  return records.filter((record) => isSameName(record.name, name))
}

export function medalsOf({ modes }: Game): Record<string, MedalSet> {
  return Object.fromEntries(modes.flatMap(({ ranking }) => Object.entries(ranking?.medals ?? {})))
}

/** The ids of a game's feats. */
export function featsOf({ modes }: Game): string[] {
  return [...new Set(modes.flatMap(({ feats }) => Object.keys(feats)))]
}

export function trophiesOf(game: Game, { scores, awards }: Career): Trophies {
  const bests = new Map<string | undefined, number>()
  for (const { game: id, board, score } of scores) {
    if (id !== game.id) continue
    const set = medalsOn(game, board)?.[0]
    bests.set(set, Math.max(score, bests.get(set) ?? -Infinity))
  }
  const medals = Object.entries(medalsOf(game)).map(([id, set]): MedalStanding => {
    const level = levelOf(awards, game.id, 'medal', id)
    const lines = MEDALS.map((medal, index) => ({
      medal,
      score: at(set.scores, index),
      isHeld: index < level,
    }))
    return { id, lines, best: bests.get(id), held: lines.findLast(({ isHeld }) => isHeld)?.medal }
  })
  return { medals, feats: featsOf(game).filter((feat) => levelOf(awards, game.id, 'feat', feat) > 0) }
}

/** Undefined if that leaderboard has no medals. */
export function standingOn(
  game: Game,
  leaderboard: string | null,
  career: Career,
): MedalStanding | undefined {
  const wanted = medalsOn(game, leaderboard)?.[0]
  return trophiesOf(game, career).medals.find(({ id }) => id === wanted)
}

/** The lowest medal that is not held, and that this score does not reach. */
export function nextMedal({ lines }: MedalStanding, score = -Infinity): MedalLine | undefined {
  return lines.find((line) => !line.isHeld && line.score > score)
}

export interface Goal {
  game: Game
  standing: MedalStanding
  line: MedalLine
  /** How much of its mark the player's best is, from 0 to 1. */
  share: number
}

/** The medal that the player is closest to. Among equals, the first game's comes first. */
export function nearestGoal(games: readonly Game[], career: Career): Goal | undefined {
  const goals = games.flatMap((game) =>
    trophiesOf(game, career).medals.flatMap((standing) => {
      const line = nextMedal(standing)
      return line ? { game, standing, line, share: Math.max(0, standing.best ?? 0) / line.score } : []
    }),
  )
  return goals.toSorted((first, second) => second.share - first.share)[0]
}
