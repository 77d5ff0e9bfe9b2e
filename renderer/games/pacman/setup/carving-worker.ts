import { modeOf } from '#shared/engine/mode.ts'
import { game } from '#shared/games/pacman/game.ts'
import type { MAZES } from '#shared/games/pacman/modes.ts'
import type { Options } from '#shared/games/pacman/options.ts'
import { difficultyOf, type Difficulty } from '#shared/maze/difficulty.ts'
import { traceMaze, type MazeTrace } from '#shared/maze/trace.ts'

export interface FirstMaze {
  trace: MazeTrace
  difficulty: Difficulty
}

self.addEventListener(
  'message',
  ({ data: { options, seed } }: MessageEvent<{ options: Options; seed: number }>) => {
    const { make } = modeOf(game, options).boards as typeof MAZES
    const trace = traceMaze((watch) => make(options, seed, options.level, watch))
    self.postMessage({ trace, difficulty: difficultyOf(trace.rows) } satisfies FirstMaze)
  },
)
