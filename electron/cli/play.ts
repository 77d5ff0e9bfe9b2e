import { constants } from 'node:os'
import type { Game } from '#shared/engine/game.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { isPerson } from '#shared/engine/seat.ts'
import { Referee } from '../services/bots/referee.ts'
import { logFolderOf } from './files.ts'
import { timeLimitsOf, type Flags } from './flags.ts'
import { playHeadless } from './headless.ts'
import { Reporter } from './reporter.ts'
import { planSeries } from './series.ts'
import { outputClosed, write } from './terminal.ts'

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const
/** Under npm, one Ctrl+C arrives twice. Only a second one after this long ends the command at once. */
const IMPATIENCE_MILLISECONDS = 1500

export async function play(game: Game, parameters: readonly string[], flags: Flags): Promise<void> {
  const series = await planSeries(game, parameters, flags)
  const window = flags.headless ? undefined : await import('./window.ts')
  const wantsOutput =
    series.writesLog || flags.json || flags.saveReplay !== undefined || flags.rounds !== undefined
  // With a person, no outside bot and no output asked for, the arcade plays it as usual, with scores and saves.
  if (window && !wantsOutput && series.sources.size === 0 && series.seats.some(isPerson))
    return (await window.openWindow(flags, window.launchOf(series, flags, false))).closed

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
    if (window) await window.playInWindow(series, flags, referee, stopping, (show) => (showOutput = show))
    else {
      reporter.start()
      await playHeadless(series, referee, stopping)
    }
  } finally {
    await referee.stop()
    reporter.finish()
  }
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
