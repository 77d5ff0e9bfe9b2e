import { constants } from 'node:os'
import type { BridgeEvent, Launch } from '#shared/bridge.ts'
import type { Game } from '#shared/engine/game.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { isPerson } from '#shared/engine/seat.ts'
import { Referee } from '../services/bots/referee.ts'
import { twinHandlers } from '../services/bots/twin.ts'
import { windowOutput } from '../services/bots/window-output.ts'
import { logFolderOf } from './files.ts'
import { timeLimitsOf, type Flags } from './flags.ts'
import { playHeadless } from './headless.ts'
import { Reporter } from './reporter.ts'
import { planSeries, type Series } from './series.ts'
import { outputClosed, write } from './terminal.ts'
import { openWindow } from './window.ts'

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const
/** Under npm, one Ctrl+C arrives twice. A later one means "now". */
const IMPATIENCE_MILLISECONDS = 1500

export async function play(game: Game, parameters: readonly string[], flags: Flags): Promise<void> {
  const series = await planSeries(game, parameters, flags)
  const wantsOutput =
    series.writesLog || flags.json || flags.saveReplay !== undefined || flags.rounds !== undefined
  // A person's plain game is the arcade's own, with scores and saves.
  if (!wantsOutput && series.sources.size === 0 && series.seats.some(isPerson))
    return (await openWindow(flags, launchOf(series, flags, false))).closed

  const reporter = new Reporter(series, flags)
  let showOutput: ((bot: string, text: string) => void) | undefined
  const referee = new Referee({
    findBot(id) {
      const source = series.sources.get(id)
      if (!source) throw new InputError('This window seats only the bots of its command line.', 'bot-missing')
      return source
    },
    ...timeLimitsOf(flags),
    logFolder: (run) => (series.writesLog ? logFolderOf(run.game, flags.logDir) : undefined),
    onOutput(bot, text, stream) {
      write(text, flags.json ? 'stderr' : stream)
      showOutput?.(bot, text)
    },
    onRunEnd: (run, logPath) => reporter.addRun(run, logPath),
  })

  const stopping = stopSignal()
  try {
    if (flags.headless) {
      reporter.start()
      await playHeadless(series, referee, stopping)
    } else await playInWindow(series, flags, referee, stopping, (emit) => (showOutput = windowOutput(emit)))
  } finally {
    await referee.stop()
    reporter.finish()
  }
}

function launchOf(series: Series, { fps }: Flags, isWatched: boolean): Launch {
  const { game, options, seats, seed, maxFrames, rounds, writesLog } = series
  return { kind: 'play', game: game.id, options, seats, seed, fps, maxFrames, rounds, writesLog, isWatched }
}

/** The bots stay this command's children, and the window only shows them. */
async function playInWindow(
  series: Series,
  flags: Flags,
  referee: Referee,
  stopping: AbortSignal,
  connect: (emit: (event: BridgeEvent) => void) => void,
): Promise<void> {
  const failures: unknown[] = []
  let leave = (): void => {}
  const left = new Promise<void>((resolve) => (leave = resolve))
  stopping.addEventListener('abort', leave)
  const handlers = twinHandlers(referee, (error) => {
    failures.push(error)
    // Once the window has been told.
    setImmediate(leave)
  })

  const arcade = await openWindow(flags, launchOf(series, flags, true), { handlers, connect })
  await Promise.race([arcade.closed, left])
  await arcade.close()
  await handlers.stopBots(undefined)
  if (failures.length > 0) throw failures[0]
}

/** Aborted by Ctrl+C and its like, or when nobody reads the output any more. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController()
  let firstAt: number | undefined
  for (const signal of STOP_SIGNALS)
    process.on(signal, () => {
      process.exitCode = 128 + constants.signals[signal]
      firstAt ??= Date.now()
      if (Date.now() - firstAt > IMPATIENCE_MILLISECONDS) process.exit()
      controller.abort()
    })
  outputClosed.addEventListener('abort', () => controller.abort())
  return controller.signal
}
