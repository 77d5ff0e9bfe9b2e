import '#renderer/no-eval.ts'
import { serveJobs } from '#renderer/host/jobs.ts'
import { modeOf } from '#shared/engine/mode.ts'
import type { Recording } from '#shared/engine/recording.ts'
import { Run } from '#shared/engine/run.ts'
import { game } from '#shared/games/pacman/game.ts'
import type { MAZES } from '#shared/games/pacman/modes.ts'
import type { Options } from '#shared/games/pacman/options.ts'
import type { SprintState } from '#shared/games/pacman/sprint/state.ts'
import { difficultyOf, type Difficulty } from '#shared/maze/difficulty.ts'
import { traceMaze, type MazeTrace } from '#shared/maze/trace.ts'

const JOBS = {
  /** How a run's first maze is carved, step by step. */
  firstMaze(options: Options, seed: number): { trace: MazeTrace; difficulty: Difficulty } {
    const { make } = modeOf(game, options).boards as typeof MAZES
    const trace = traceMaze((watch) => make(options, seed, options.level, watch))
    return { trace, difficulty: difficultyOf(trace.rows) }
  },

  /** A stored Sprint's score over time. */
  history(recording: Recording): readonly number[] {
    const run = Run.from(game, recording)
    run.playBackTo(run.length)
    return (run.state as SprintState).sprint.history
  },
}

export type Jobs = typeof JOBS

serveJobs(JOBS)
