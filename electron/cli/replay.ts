import { checkRecording, playToEnd, reportingProgress } from '#shared/engine/check-recording.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { decodeReplay, MAX_REPLAY_BYTES } from '#shared/engine/replay-file.ts'
import type { Run } from '#shared/engine/run.ts'
import { GAMES } from '#shared/games/index.ts'
import { writeLog } from '../services/bots/game-log.ts'
import { logFolderOf, readUpTo } from './files.ts'
import type { Flags } from './flags.ts'
import { jsonResult, lossesOf, plainResult } from './results.ts'
import { hideProgress, printable, say, showProgress, warn } from './terminal.ts'

/** The result is what the replay plays to. */
export async function replay(file: string, flags: Flags): Promise<void> {
  const run = playFile(file)
  const writesLog = Boolean(flags.record) || flags.logDir !== undefined
  const isShown = !flags.headless && !writesLog
  if (flags.json) say(jsonResult(run))
  else if (!isShown) {
    say(plainResult(run))
    for (const loss of lossesOf(run)) warn(loss)
  }
  if (writesLog) warn(printable(`Wrote ${await writeLog(run, logFolderOf(run.game, flags.logDir))}`))
  if (!isShown) return
  const { openWindow } = await import('./window.ts')
  const arcade = await openWindow(flags, { kind: 'replay', recording: run.recording() })
  await arcade.closed
}

function playFile(file: string): Run {
  const bytes = readUpTo(file, MAX_REPLAY_BYTES)
  try {
    const run = checkRecording(decodeReplay(bytes), GAMES)
    playToEnd(
      run,
      reportingProgress((percent) => showProgress(percent, 100, `${percent}%`)),
    )
    return run
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${file}: ${error.message}.`) : error
  } finally {
    hideProgress()
  }
}
