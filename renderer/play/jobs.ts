import type { Game } from '#shared/engine/game.ts'
import { modeOf } from '#shared/engine/mode.ts'
import type { Progress } from '#shared/engine/progress.ts'
import type { Recording } from '#shared/engine/recording.ts'
import { Run, type Keyframe } from '#shared/engine/run.ts'
import { findGame } from '#shared/games/index.ts'
import { playThrough, type CheckedRecording } from './play-through.ts'
import { Twin } from './twin.ts'

function gameNamed(id: string): Game {
  const game = findGame(id)
  if (!game) throw new Error(`No game is called ${id}`)
  return game
}

export interface Jobs {
  makeBoard(game: string, options: unknown, seed: number, level: number): unknown
  /** Seats the built-in bots of a recording beside a twin of its run. */
  beginTwin(id: string, recording: Recording, keyframe: Keyframe): void
  advanceTwin(id: string, progress: Progress): string[][]
  endTwin(id: string): void
  check(source: Recording | Uint8Array): CheckedRecording
}

export function jobsFor(onProgress: (fraction: number) => void): Jobs {
  const twins = new Map<string, Twin>()
  return {
    makeBoard: (game, options, seed, level) =>
      modeOf(gameNamed(game), options).boards?.make(options, seed, level),
    beginTwin(id, recording, keyframe) {
      const run = Run.from(gameNamed(recording.game), recording)
      run.restore(keyframe)
      twins.set(id, new Twin(run))
    },
    advanceTwin(id, progress) {
      const twin = twins.get(id)
      if (!twin) throw new Error('No bots are seated')
      return twin.advance(progress)
    },
    endTwin: (id) => void twins.delete(id),
    check: (source) => playThrough(source, onProgress),
  }
}
