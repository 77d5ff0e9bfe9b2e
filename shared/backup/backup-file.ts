// A backup is one JSON object, and nearly all of a large one is its list of replays. So that no side holds
// them all at once, the page moves the rest (the head) in one call, and the replays a few at a time.
import { MAX_BACKUP_BYTES, REPLAYS_AT_ONCE, type Handlers, type Restored } from '#shared/bridge.ts'
import type { Task } from '#shared/engine/basics.ts'
import { backupError, BackupReader } from './backup-reader.ts'

/** How much of a restore's bar is for the first reading of the file. */
const FIRST_READING_SHARE = 0.15

export type BackupHost = Handlers<'makeBackup' | 'backUpReplays' | 'restoreBackup' | 'restoreReplays'>

export interface RestoreReport extends Restored {
  /** Unless it is `whole`, some replays are not restored. */
  ending: 'whole' | 'cut-short' | 'cancelled' | 'unwritable'
}

/** Undefined if it was cancelled. */
export async function writeBackupFile(
  host: BackupHost,
  { onProgress, signal }: Task,
): Promise<Blob | undefined> {
  const { head, replayIds } = await host.makeBackup(undefined)
  // A browser can keep blobs on the disk.
  const parts = [new Blob([head.slice(0, head.lastIndexOf('}')).trimEnd(), ',\n  "replays": ['])]
  let comma = ''
  for (let done = 0; done < replayIds.length && !signal.aborted; done += REPLAYS_AT_ONCE) {
    onProgress(done / replayIds.length)
    const entries = await host.backUpReplays(replayIds.slice(done, done + REPLAYS_AT_ONCE))
    if (entries.length === 0) continue
    parts.push(new Blob([`${comma}\n    ${entries.join(',\n    ')}`]))
    comma = ','
  }
  return signal.aborted ? undefined : new Blob([...parts, '\n  ]\n}\n'])
}

/** Undefined if it was cancelled before anything changed. */
export async function restoreBackupFile(
  file: Blob,
  host: BackupHost,
  { onProgress, signal }: Task,
): Promise<RestoreReport | undefined> {
  // The file is read twice: the host needs the head first, and a tool may have put it after the replays.
  const reader = new BackupReader(file)
  for await (const { share } of reader.slices()) {
    onProgress(FIRST_READING_SHARE * share)
    if (signal.aborted) return undefined
  }
  const head = JSON.stringify(Object.fromEntries(reader.head))
  if (head.length > MAX_BACKUP_BYTES) throw backupError('backup-too-large')
  reader.head.clear()
  const restored = await host.restoreBackup(head)
  const { stored, skipped, runIds } = restored
  const replayIds = new Set(stored.replayIds)
  const report = (ending: RestoreReport['ending']): RestoreReport => ({
    ...restored,
    stored: { ...stored, replayIds: [...replayIds].sort() },
    ending,
  })

  for await (const { share, replays } of new BackupReader(file).slices()) {
    for (let done = 0; done < replays.length; done += REPLAYS_AT_ONCE) {
      if (signal.aborted) return report('cancelled')
      onProgress(FIRST_READING_SHARE + (1 - FIRST_READING_SHARE) * share)
      const entries = replays.slice(done, done + REPLAYS_AT_ONCE)
      const answer = await host.restoreReplays({ entries, runIds })
      for (const id of answer.ids) replayIds.add(id)
      skipped.replays += answer.skipped
      if (!answer.isWritten) return report('unwritable')
    }
  }
  return report(reader.isCutShort ? 'cut-short' : 'whole')
}
