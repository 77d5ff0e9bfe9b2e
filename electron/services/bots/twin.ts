// The window steps the run. The host keeps a copy in step with it, its twin, for outside bots and logs to read.
import path from 'node:path'
import type { Handlers } from '#shared/bridge.ts'
import { checkRecording, playToEnd } from '#shared/engine/check-recording.ts'
import { NONE } from '#shared/engine/game.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { MatchLoop, type Input } from '#shared/engine/match-loop.ts'
import { ProgressFeed, type Progress } from '#shared/engine/progress.ts'
import type { Run } from '#shared/engine/run.ts'
import { GAMES } from '#shared/games/index.ts'
import type { Referee } from './referee.ts'

export type TwinHandlers = Handlers<'beginTwin' | 'advanceTwin' | 'endTwin' | 'stopBots'>

class Twin {
  private readonly feed: ProgressFeed
  private readonly loop: MatchLoop

  constructor(readonly run: Run) {
    this.feed = new ProgressFeed(run)
    const { source, boards } = this.feed
    this.loop = new MatchLoop(run, { sources: run.setup.seats.map(() => source), boards })
  }

  follow(progress: Progress): void {
    this.feed.add(progress.map((input) => this.checked(input)))
    this.loop.advance()
  }

  private checked(input: Input): Input {
    const { game, mode, setup } = this.run
    if (!Array.isArray(input)) return { board: mode.boards?.schema.parse(input.board) }
    if (input.length !== setup.seats.length) throw new InputError('A step needs one action for each seat')
    return input.map((action) => game.schemas.action.parse(action))
  }
}

/** `onFailure` hears of whatever makes a call fail, once the run has been written and the bots have gone. */
export function twinHandlers(referee: Referee, onFailure?: (error: unknown) => void): TwinHandlers {
  let twin: Twin | undefined
  let answered: { tick: number; actions: string[] } | undefined
  let queue: Promise<unknown> = Promise.resolve()
  let stops = 0

  /** The window does not always wait for one call before it makes the next. */
  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = queue.then(async () => {
      const stopsBefore = stops
      try {
        return await work()
      } catch (error) {
        twin = undefined
        await referee.stop()
        if (stops === stopsBefore) onFailure?.(error)
        throw error
      }
    })
    queue = result.catch(() => {})
    return result
  }

  return {
    beginTwin({ recording, writesLog }) {
      const stopsBefore = stops
      return inTurn(async () => {
        await referee.end()
        if (stops !== stopsBefore) return null
        const run = checkRecording(recording, GAMES)
        playToEnd(run)
        await referee.begin(run, writesLog)
        twin = new Twin(run)
        answered = undefined
        return null
      })
    },

    advanceTwin: (progress) =>
      inTurn(async () => {
        if (!twin) return []
        const { run } = twin
        twin.follow(progress)
        if (!referee.mustAsk(run)) return run.setup.seats.map(() => NONE)
        // A bot sees each frame once, however often the window asks.
        if (answered?.tick !== run.tick) answered = { tick: run.tick, actions: await referee.ask(run) }
        return answered.actions
      }),

    endTwin: (progress) =>
      inTurn(async () => {
        twin?.follow(progress)
        twin = undefined
        const logPath = await referee.end()
        return logPath === undefined ? null : path.basename(logPath)
      }),

    async stopBots() {
      stops++
      twin = undefined
      // Stops twice: now, to free a call that waits for a bot, and in turn, in case a run was just beginning.
      const hurried = referee.stop()
      await inTurn(async () => {
        await hurried
        twin = undefined
        await referee.stop()
      })
      return null
    },
  }
}
