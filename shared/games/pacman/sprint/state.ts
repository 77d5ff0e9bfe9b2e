import { seconds } from '../levels.ts'
import type { Options } from '../options.ts'
import { start, type State } from '../state.ts'

export const SPRINT_TICKS = seconds(300)

/** The score is noted this often, for the plot. */
export const SAMPLE_TICKS = seconds(5)

export interface Half {
  dotsLeft: number
  /** The level whose board it was last carved from, and the one before that. */
  level: number
  oldLevel: number
  /** `cleared`: its fruit lies on the other half. `awaited`: that is eaten, and the new board has yet to come. */
  status: 'dotted' | 'cleared' | 'awaited' | 'digging'
  /** The board that it is being carved into, until the last wall stands. */
  goal: readonly string[] | null
  /** Since the last carving began. */
  ticks: number
}

export interface SprintState extends State {
  sprint: {
    /** Of the five minutes. They run on through a death. */
    ticks: number
    /** The left, then the right. */
    halves: Half[]
    /** From 1, and the ticks survived at it. */
    pace: number
    paceTicks: number
    /** The dots eaten since he last stopped at a wall or died, and for how long he has stood. */
    streak: number
    stoppedTicks: number
    /** The score at the start, and after every `SAMPLE_TICKS`. */
    history: readonly number[]
    /** When he was caught, by the clock. */
    deaths: readonly number[]
    /** The most ghosts eaten in one chain. */
    longestChain: number
  }
}

export function startSprint(options: Options, seed: number): SprintState {
  const sprint = {
    ticks: 0,
    halves: [],
    pace: 1,
    paceTicks: 0,
    streak: 0,
    stoppedTicks: 0,
    history: [0],
    deaths: [],
    longestChain: 0,
  }
  return { ...start(options, seed), lives: 1, hasElroy: false, sprint }
}
