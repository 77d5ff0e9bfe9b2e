// How far one player has come towards a game's medals and feats.
import { at, maxBy, sum } from '#shared/engine/basics.ts'
import type { Game } from '#shared/engine/game.ts'
import { MEDALS, type Mark, type Medal, type MedalSet } from '#shared/engine/goals.ts'
import { levelOf, type Award } from './awards.ts'
import { figureOf, isInReach, medalsOn, targetOf, type Progress, type Setting } from './medals.ts'
import { isSameName } from './names.ts'
import type { Score } from './scores.ts'

/** All that is one player's. */
export interface Career {
  scores: readonly Score[]
  awards: readonly Award[]
}

export interface MedalLine {
  medal: Medal
  mark: Mark
  /** The player's best towards the mark, or their wins so far. */
  figure: number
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

function highest(values: readonly number[]): number | undefined {
  return values.length > 0 ? maxBy(values, (value) => value) : undefined
}

export function trophiesOf(game: Game, { scores, awards }: Career): Trophies {
  const own = scores.filter((score) => score.game === game.id)
  const medals = Object.entries(medalsOf(game)).map(([id, { marks }]): MedalStanding => {
    const counted = own.filter(({ board }) => medalsOn(game, board)?.[0] === id)
    const level = levelOf(awards, game.id, 'medal', id)
    const lines = MEDALS.map((medal, index) => {
      const mark = at(marks, index)
      const figures = counted.map((score) => figureOf(game, mark, score))
      const figure = 'wins' in mark ? sum(figures) : (highest(figures) ?? 0)
      return { medal, mark, figure, isHeld: index < level }
    })
    const best = highest(counted.map(({ score }) => score))
    return { id, lines, best, held: lines.findLast(({ isHeld }) => isHeld)?.medal }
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

/** The lowest medal that is not held, and that such a run can reach but has not. */
export function nextMedal(game: Game, { lines }: MedalStanding, run: Progress): MedalLine | undefined {
  const lastReached = lines.findLastIndex(
    ({ mark, isHeld }) => isHeld || figureOf(game, mark, run) >= targetOf(mark),
  )
  return lines.slice(lastReached + 1).find(({ mark }) => isInReach(game, mark, run))
}

/** What to try for after a run: a medal that another such run can reach, or a stronger rival. */
export function nextAfter(game: Game, { lines }: MedalStanding, run: Setting): MedalLine | undefined {
  return lines.find(({ mark, isHeld }) => !isHeld && ('rival' in mark || isInReach(game, mark, run)))
}

export interface Goal {
  game: Game
  standing: MedalStanding
  line: MedalLine
  /** How much of its mark the player has, from 0 to 1. */
  share: number
}

function shareOf({ mark, figure }: MedalLine): number {
  // Every run begins on level 1.
  const start = 'level' in mark ? 1 : 0
  return Math.max(0, figure - start) / (targetOf(mark) - start)
}

/** The medal that the player is closest to. Among equals, the first game's comes first. */
export function nearestGoal(games: readonly Game[], career: Career): Goal | undefined {
  const goals = games.flatMap((game) =>
    trophiesOf(game, career).medals.flatMap((standing) => {
      const line = standing.lines.find(({ isHeld }) => !isHeld)
      return line ? { game, standing, line, share: shareOf(line) } : []
    }),
  )
  return goals.toSorted((first, second) => second.share - first.share)[0]
}
