import { availableParallelism } from 'node:os'
import { setImmediate as letEventsIn } from 'node:timers/promises'
import { sourcesWithBots } from '#shared/engine/bots.ts'
import { NONE } from '#shared/engine/game.ts'
import { MatchLoop, type Source } from '#shared/engine/match-loop.ts'
import { Run } from '#shared/engine/run.ts'
import { BotFailure } from '../services/bots/bot-failure.ts'
import type { Referee } from '../services/bots/referee.ts'
import { waitAtMost } from '../services/bots/wait-at-most.ts'
import { seedsFrom, type Series } from './series.ts'

const TICKS_AT_ONCE = 512
const MILLISECONDS_BETWEEN_PAUSES = 20
/** After Ctrl+C, for the loop to end by itself. */
const WIND_DOWN_MILLISECONDS = 500
const AWAKE_MILLISECONDS = 0.1

let lastPause = 0

/** Built-in bots never wait for anything, so the loop must pause by itself for Ctrl+C to be heard. */
async function pauseIfDue(): Promise<void> {
  if (performance.now() - lastPause < MILLISECONDS_BETWEEN_PAUSES) return
  await letEventsIn()
  lastPause = performance.now()
}

/** Gives a function that keeps the event loop spinning for a moment: a quick bot answers faster than we would wake. */
function waker(): () => void {
  let until = 0
  let turn: NodeJS.Immediate | undefined
  const keepTurning = (): void => {
    turn = performance.now() < until ? setImmediate(keepTurning) : undefined
  }
  return () => {
    until = performance.now() + AWAKE_MILLISECONDS
    turn ??= setImmediate(keepTurning)
  }
}

/** Plays the rounds as fast as the bots answer. */
export async function playHeadless(series: Series, referee: Referee, stopping: AbortSignal): Promise<void> {
  const playing = playSeries(series, referee, stopping)
  stopping.addEventListener(
    'abort',
    () => void waitAtMost(WIND_DOWN_MILLISECONDS, playing).then(() => referee.stop()),
  )
  try {
    await playing
  } catch (error) {
    if (!(stopping.aborted && error instanceof BotFailure)) throw error
  }
}

async function playSeries(series: Series, referee: Referee, stopping: AbortSignal): Promise<void> {
  const { game, options, seats, maxFrames } = series
  const hasSpareCore = availableParallelism() > seats.filter(({ kind }) => kind === 'outside').length
  const onAsk = hasSpareCore ? waker() : undefined
  for (const seed of seedsFrom(series.seed, series.rounds ?? 1)) {
    if (stopping.aborted) return
    const run = new Run(game, { options, seed, seats })
    await referee.begin(run, series.writesLog)
    await playRun(run, referee, maxFrames, { stopping, onAsk })
    await referee.end()
    await pauseIfDue()
  }
}

/** Steps a run that the referee has begun, until it ends. */
export async function playRun(
  run: Run,
  referee: Referee,
  maxFrames: number | undefined,
  { stopping, onAsk }: { stopping?: AbortSignal; onAsk?: () => void } = {},
): Promise<void> {
  let answers: string[] = []
  let answeredTick: number | undefined
  const outside: Source = (seat, isToAct) => {
    if (!isToAct) return NONE
    return run.tick === answeredTick ? answers[seat] : undefined
  }
  const loop = new MatchLoop(run, { sources: sourcesWithBots(run, outside), maxTicks: maxFrames })
  while (!stopping?.aborted) {
    const pauseTick = run.tick + TICKS_AT_ONCE
    loop.advance(pauseTick)
    if (loop.isFinished) break
    if (run.tick === pauseTick) await pauseIfDue()
    else {
      const asked = referee.ask(run)
      onAsk?.()
      answers = await asked
      answeredTick = run.tick
    }
  }
}
