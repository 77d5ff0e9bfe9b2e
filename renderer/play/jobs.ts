import { seatBots } from '#shared/engine/bots.ts'
import { checkRecording, playToEnd } from '#shared/engine/check-recording.ts'
import type { Game } from '#shared/engine/game.ts'
import type { Progress } from '#shared/engine/progress.ts'
import type { Recording } from '#shared/engine/recording.ts'
import { decodeReplay } from '#shared/engine/replay-file.ts'
import { Run, type Keyframe } from '#shared/engine/run.ts'
import { Timeline } from '#shared/engine/timeline.ts'
import { findGame, GAMES } from '#shared/games/index.ts'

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

/** Waking a thread costs the one that draws more than a tick does. */
const STEPS_AHEAD = 8

let twin: { run: Run; decide: () => string[]; stepsAhead: number } | undefined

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

  seatBots({ recording, keyframe }: { recording: Recording; keyframe: Keyframe }): void {
    const run = Run.from(gameNamed(recording.game), recording)
    run.restore(keyframe)
    twin = { run, decide: seatBots(run), stepsAhead: 0 }
  },

  /** The bots' actions for the next step, and for a few more if nobody else has a say. */
  askBots(progress: Progress): string[][] {
    if (!twin) throw new Error('No bots are seated')
    const { run, decide } = twin
    for (const item of progress) {
      if (!Array.isArray(item)) run.supply(item.board)
      else if (twin.stepsAhead > 0) twin.stepsAhead--
      else run.step(item)
    }
    if (run.setup.seats.some((seat) => seat.kind !== 'builtin')) return [decide()]
    const steps: string[][] = []
    while (steps.length < STEPS_AHEAD && !run.isOver && run.awaitedLevel === undefined) {
      const actions = decide()
      run.step(actions)
      steps.push(actions)
    }
    twin.stepsAhead = steps.length
    return steps
  },
}

export type Jobs = typeof JOBS
