// The sums behind the tables of `grade`.
import { at } from '#shared/engine/basics.ts'
import type { Round, Showing } from './job.ts'

/** The submission has the first seat. */
export const showingOf = (round: Round): Showing => at(round.seats, 0)

export interface Marks {
  rounds: number
  passes: number
  failures: number
  /** Means, over the rounds. */
  score: number
  frames: number
  /** By what it is, such as bricks. A pass leaves none. */
  left: Record<string, number>
  /** Milliseconds a move. Built-in bots are not timed. */
  thinking?: { mean: number; slowest: number }
  lateMoves: number
}

/** Which script played for a contestant. */
export interface Credit {
  name: string
  label: string
  script?: string
  /** With marks, if they were tried. One that failed may be the student's real work, so it has the first cause. */
  passedOver: { script: string; marks?: Marks; failure?: string }[]
}

export interface Graded extends Credit {
  /** By level. */
  levels: Round[][]
  marks: Marks
}

export interface Grades {
  heading: string
  caveat?: string
  /** With no --levels, one that is undefined. */
  levels: (string | undefined)[]
  /** What rounds leave, such as bricks. */
  leftovers: string[]
  /** In the order of their names. */
  submissions: Graded[]
}

export function leftoversOf(rounds: readonly Round[]): string[] {
  return [...new Set(rounds.flatMap((round) => Object.keys(showingOf(round).left)))]
}

export function marksOf(rounds: readonly Round[]): Marks {
  const sum = (measure: (round: Round) => number | boolean | undefined): number =>
    rounds.reduce((total, round) => total + Number(measure(round) ?? 0), 0)
  const mean = (measure: (round: Round) => number | undefined): number =>
    sum(measure) / Math.max(1, rounds.length)
  const moves = sum((round) => showingOf(round).thinking?.moves)
  const thinking = {
    mean: sum((round) => showingOf(round).thinking?.milliseconds) / moves,
    slowest: rounds.reduce(
      (most, round) => Math.max(most, showingOf(round).thinking?.slowestMilliseconds ?? 0),
      0,
    ),
  }
  return {
    rounds: rounds.length,
    passes: sum((round) => showingOf(round).hasWon),
    failures: sum((round) => showingOf(round).failure !== undefined),
    score: mean(({ result }) => result.scores[0]),
    frames: mean(({ result }) => result.frames),
    left: Object.fromEntries(
      leftoversOf(rounds).map((what) => [what, mean((round) => showingOf(round).left[what])]),
    ),
    thinking: moves > 0 ? thinking : undefined,
    lateMoves: sum((round) => showingOf(round).thinking?.lateMoves),
  }
}
