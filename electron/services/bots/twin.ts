// The window steps the run. Its twin here follows, and is what outside bots see and logs record.
import path from 'node:path'
import type { Handlers } from '#shared/bridge.ts'
import { checkRecording, playToEnd } from '#shared/engine/check-recording.ts'
import { NONE } from '#shared/engine/game.ts'
import { InputError } from '#shared/engine/input-error.ts'
import type { Progress } from '#shared/engine/progress.ts'
import type { Run } from '#shared/engine/run.ts'
import { GAMES } from '#shared/games/index.ts'
import type { Referee } from './referee.ts'

export type RoundHandlers = Handlers<'beginRound' | 'advanceRound' | 'endRound' | 'stopBots'>

/** `onFailure` hears of whatever makes a call fail, once the round has been written and the bots have gone. */
export function roundHandlers(referee: Referee, onFailure?: (error: unknown) => void): RoundHandlers {
  let twin: Run | undefined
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
    beginRound: ({ recording, writesLog }) =>
      inTurn(async () => {
        await referee.end()
        const run = checkRecording(recording, GAMES)
        playToEnd(run)
        await referee.begin(run, writesLog)
        twin = run
        answered = undefined
        return null
      }),

    advanceRound: (progress) =>
      inTurn(async () => {
        if (!twin) return []
        follow(twin, progress)
        if (!referee.mustAsk(twin)) return twin.setup.seats.map(() => NONE)
        // A bot sees each frame once, however often the window asks.
        if (answered?.tick !== twin.tick) answered = { tick: twin.tick, actions: await referee.ask(twin) }
        return answered.actions
      }),

    endRound: (progress) =>
      inTurn(async () => {
        if (twin) follow(twin, progress)
        twin = undefined
        const logPath = await referee.end()
        return logPath === undefined ? null : path.basename(logPath)
      }),

    async stopBots() {
      stops++
      twin = undefined
      // The first frees a call that waits for a bot. The second catches a round that was just beginning.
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

function follow(twin: Run, progress: Progress): void {
  const { boards, schemas } = twin.game
  for (const entry of progress) {
    if (!Array.isArray(entry)) twin.supply(boards?.schema.parse(entry.board))
    else if (entry.length === twin.setup.seats.length)
      twin.step(entry.map((action) => schemas.action.parse(action)))
    else throw new InputError('A step needs one action for each seat')
  }
}
