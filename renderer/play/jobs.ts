import type { Game } from '#shared/engine/game.ts'
import { modeOf } from '#shared/engine/mode.ts'
import type { Progress } from '#shared/engine/progress.ts'
import type { Recording } from '#shared/engine/recording.ts'
import { Run, type Keyframe } from '#shared/engine/run.ts'
import { findGame } from '#shared/games/index.ts'
import { BotTwin } from './bot-twin.ts'

function gameNamed(id: string): Game {
  const game = findGame(id)
  if (!game) throw new Error(`No game is called ${id}`)
  return game
}

const twins = new Map<string, BotTwin>()

/** The heavy work, which runs in workers. */
export const JOBS = {
  makeBoard(job: { game: string; options: unknown; seed: number; level: number }): unknown {
    return modeOf(gameNamed(job.game), job.options).boards?.make(job.options, job.seed, job.level)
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
