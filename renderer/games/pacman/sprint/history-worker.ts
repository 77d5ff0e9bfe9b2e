// Plays a stored Sprint through, for its score over time.
import type { Recording } from '#shared/engine/recording.ts'
import { Run } from '#shared/engine/run.ts'
import { game } from '#shared/games/pacman/game.ts'
import type { SprintState } from '#shared/games/pacman/sprint/state.ts'

self.addEventListener('message', ({ data }: MessageEvent<Recording>) => {
  const run = Run.from(game, data)
  run.playBackTo(run.length)
  self.postMessage((run.state as SprintState).sprint.history)
})
