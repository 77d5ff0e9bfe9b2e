// How a score is measured against a medal's mark.
import { at } from '#shared/engine/basics.ts'
import type { Game } from '#shared/engine/game.ts'
import { marksOf, MEDALS, type Mark, type Medal, type MedalSet } from '#shared/engine/goals.ts'
import { PEOPLE, readLeaderboard, rivalry } from '#shared/engine/leaderboards.ts'
import { modeOf } from '#shared/engine/mode.ts'
import type { RunSetup } from '#shared/engine/run.ts'
import type { Score } from './scores.ts'

/** All that marks ask of a run's setup. */
export type Setting = Pick<Score, 'rival' | 'terms'>

/** What a run has come to, at its end or so far. */
export type Progress = Setting & Partial<Pick<Score, 'score' | 'earlyScore' | 'level' | 'hasWon'>>

/** The set of medals that a leaderboard's scores count for, if any. */
export function medalsOn(game: Game, leaderboard: string | null): [id: string, set: MedalSet] | undefined {
  const read = leaderboard === null ? undefined : readLeaderboard(game, leaderboard)
  if (!read) return undefined
  return Object.entries(read.mode.ranking?.medals ?? {}).find(
    ([, set]) => set.counts?.(read.division) ?? true,
  )
}

export interface ScoreLine {
  medal: Medal
  score: number
}

/** The medals that a leaderboard's scores alone can earn, bronze first. */
export function scoreLinesOn(game: Game, leaderboard: string | null): ScoreLine[] {
  const read = readLeaderboard(game, leaderboard ?? '')
  return (medalsOn(game, leaderboard)?.[1].marks ?? []).flatMap((mark, index) =>
    read && 'score' in mark && (mark.term?.holds(read.division) ?? true)
      ? { medal: at(MEDALS, index), score: mark.score }
      : [],
  )
}

export function settingOf(game: Game, { options, seats }: Pick<RunSetup, 'options' | 'seats'>): Setting {
  const division = { ...(options as object), ...rivalry(game, options, seats) }
  const met = marksOf(modeOf(game, options)).flatMap(({ term }) => (term?.holds(division) ? term.id : []))
  return {
    ...(division.opponent !== PEOPLE && { rival: division.opponent }),
    ...(met.length > 0 && { terms: [...new Set(met)] }),
  }
}

/** Whether a run that is set up so can count towards the mark. */
export function isInReach({ botNames }: Game, mark: Mark, { rival = '', terms = [] }: Setting): boolean {
  if (mark.term && !terms.includes(mark.term.id)) return false
  return !('rival' in mark && mark.rival) || botNames.indexOf(rival) >= botNames.indexOf(mark.rival)
}

export function targetOf(mark: Mark): number {
  if ('wins' in mark) return mark.wins
  if ('level' in mark) return mark.level
  return 'score' in mark ? mark.score : mark.earlyScore
}

/** What one run puts towards the mark's target. */
export function figureOf(game: Game, mark: Mark, run: Progress): number {
  if (!isInReach(game, mark, run)) return 0
  if ('wins' in mark) return run.hasWon ? 1 : 0
  if ('level' in mark) return run.level ?? 0
  return ('score' in mark ? run.score : run.earlyScore) ?? 0
}
