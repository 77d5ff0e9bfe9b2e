import { cabinetOf } from '#renderer/games/index.ts'
import { call } from '#renderer/host/bridge.ts'
import { offerFile } from '#renderer/host/files.ts'
import { ReplaySession } from '#renderer/play/replay-session.ts'
import { report } from '#renderer/state/toasts.ts'
import { replayFileName } from '#shared/data/replay-name.ts'
import type { Recording } from '#shared/engine/recording.ts'
import { checkReplaySize, encodeReplay } from '#shared/engine/replay-file.ts'
import { check } from './check.ts'
import { recoverFrom } from './runs.ts'
import { openScreen } from './screens.ts'

async function show(source: Promise<Recording | Uint8Array>): Promise<void> {
  try {
    const checked = await check('replay', source)
    if (!checked) return
    const session = new ReplaySession(cabinetOf(checked.recording.game), checked)
    session.onFailure = recoverFrom
    openScreen({ name: 'replay', session })
  } catch (error) {
    report(error)
  }
}

export function watchRecording(recording: Recording): void {
  void show(Promise.resolve(recording))
}

export function watchStored(replayId: string): void {
  void show(call('readReplay', replayId))
}

async function bytesOf(file: File): Promise<Uint8Array> {
  checkReplaySize(file.size)
  return new Uint8Array(await file.arrayBuffer())
}

export function watchFile(file: File): void {
  void show(bytesOf(file))
}

export function exportReplay(recording: Recording): void {
  offerFile(replayFileName(recording), encodeReplay(recording))
}
