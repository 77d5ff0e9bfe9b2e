import { checkRecording, playToEnd } from '#shared/engine/check-recording.ts'
import type { Game } from '#shared/engine/game.ts'
import type { Progress } from '#shared/engine/progress.ts'
import type { Recording } from '#shared/engine/recording.ts'
import { decodeReplay } from '#shared/engine/replay-file.ts'
import { Run, type Keyframe } from '#shared/engine/run.ts'
import { Timeline } from '#shared/engine/timeline.ts'
import { findGame, GAMES } from '#shared/games/index.ts'
import { BotTwin } from './bot-twin.ts'

/** A recording that has been played through, with the keyframes to seek in it. The last is its end. */
export interface CheckedRecording {
  recording: Recording
  keyframes: Keyframe[]
}

function gameNamed(id: string): Game {
  const game = findGame(id)
  if (!game) throw new Error(`No game is called ${id}`)
  return game
}

const twins = new Map<string, BotTwin>()

/** The heavy work, which runs in workers. */
export const JOBS = {
  makeBoard(job: { game: string; options: unknown; seed: number; level: number }): unknown {
    return gameNamed(job.game).boards?.make(job.options, job.seed, job.level)
  },

  check(source: Recording | Uint8Array): CheckedRecording {
    const recording = source instanceof Uint8Array ? decodeReplay(source) : source
    const run = checkRecording(recording, GAMES)
    const timeline = new Timeline(run)
    playToEnd(run, () => timeline.note())
    return { recording, keyframes: [...timeline.keyframes, run.keyframe()] }
  },

  beginTwin({ id, recording, keyframe }: { id: string; recording: Recording; keyframe: Keyframe }): void {
    const run = Run.from(gameNamed(recording.game), recording)
    run.restore(keyframe)
    twins.set(id, new BotTwin(run))
  },

  advanceTwin({ id, progress }: { id: string; progress: Progress }): string[][] {
    const twin = twins.get(id)
    if (!twin) throw new Error('No bots are seated')
    return twin.advance(progress)
  },

  endTwin(id: string): void {
    twins.delete(id)
  },
}

export type Jobs = typeof JOBS
