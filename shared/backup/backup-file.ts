// A backup is one JSON object, and nearly all of a large one is its list of replays. So that no side holds
// them all at once, the page moves the rest (the head) in one call, and the replays a few at a time.
import { MAX_BACKUP_BYTES, REPLAYS_AT_ONCE, type Handlers, type Restored } from '#shared/bridge.ts'
import type { Task } from '#shared/engine/basics.ts'
import { decodeText, isUtf16 } from '#shared/engine/decode-text.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { ReplayFinder, type Span } from './replay-finder.ts'

/** Text of twice this size still fits a string. */
const MAX_UTF16_BYTES = 400_000_000
const SLICE_BYTES = 2_000_000
/** How much of a restore's bar is for looking through the file. */
const SEARCH_SHARE = 0.05

export type BackupHost = Handlers<'makeBackup' | 'backUpReplays' | 'restoreBackup' | 'restoreReplays'>

export interface RestoreReport extends Restored {
  /** Unless it is `whole`, some replays are not restored. */
  ending: 'whole' | 'cut-short' | 'cancelled' | 'unwritable'
}

export function backupTooLarge(): InputError {
  return new InputError(
    `A backup can have ${MAX_BACKUP_BYTES} bytes besides its replays.`,
    'backup-too-large',
  )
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

async function bytesOf(blob: Blob): Promise<Uint8Array> {
  return new Uint8Array(await blob.arrayBuffer())
}

/** In every other encoding, a byte that looks like a bracket or a quote is one. */
async function withoutUtf16(file: Blob): Promise<Blob> {
  if (!isUtf16(await bytesOf(file.slice(0, 2)))) return file
  if (file.size > MAX_UTF16_BYTES) throw backupTooLarge()
  return new Blob([decodeText(await bytesOf(file))])
}

async function findReplays(file: Blob, { onProgress, signal }: Task): Promise<ReplayFinder> {
  const finder = new ReplayFinder()
  for (let start = 0; start < file.size && !signal.aborted; start += SLICE_BYTES) {
    onProgress((SEARCH_SHARE * start) / file.size)
    finder.read(await bytesOf(file.slice(start, start + SLICE_BYTES)))
    if (finder.largestPart > MAX_BACKUP_BYTES) throw backupTooLarge()
    if (finder.hasTooMany) throw backupTooLarge()
  }
  return finder
}

/** The file with an empty list of replays. */
function headOf(file: Blob, { listStart, listEnd }: ReplayFinder): Blob {
  if (listStart === undefined) return file
  return new Blob([file.slice(0, listStart), listEnd === undefined ? ']}' : file.slice(listEnd)])
}

function* inBatches(spans: readonly Span[]): Generator<Span & { spans: Span[] }> {
  let batch: (Span & { spans: Span[] }) | undefined
  for (const span of spans) {
    if (batch && (batch.spans.length === REPLAYS_AT_ONCE || span.end - batch.start > SLICE_BYTES)) {
      yield batch
      batch = undefined
    }
    batch = { start: batch?.start ?? span.start, end: span.end, spans: [...(batch?.spans ?? []), span] }
  }
  if (batch) yield batch
}

/** Undefined if it was cancelled before anything changed. */
export async function restoreBackupFile(
  picked: Blob,
  host: BackupHost,
  task: Task,
): Promise<RestoreReport | undefined> {
  const file = await withoutUtf16(picked)
  const finder = await findReplays(file, task)
  if (task.signal.aborted) return undefined
  const restored = await host.restoreBackup(decodeText(await bytesOf(headOf(file, finder))))
  const { stored, skipped, runIds } = restored
  const replayIds = new Set(stored.replayIds)
  const report = (ending: RestoreReport['ending']): RestoreReport => ({
    ...restored,
    stored: { ...stored, replayIds: [...replayIds].sort() },
    ending,
  })

  for (const { start, end, spans } of inBatches(finder.spans)) {
    if (task.signal.aborted) return report('cancelled')
    task.onProgress(SEARCH_SHARE + ((1 - SEARCH_SHARE) * start) / file.size)
    const bytes = await bytesOf(file.slice(start, end))
    const entries = spans.map((span) => decodeText(bytes.subarray(span.start - start, span.end - start)))
    const answer = await host.restoreReplays({ entries, runIds })
    for (const id of answer.ids) replayIds.add(id)
    skipped.replays += answer.skipped
    if (!answer.isWritten) return report('unwritable')
  }
  return report(finder.listStart !== undefined && finder.listEnd === undefined ? 'cut-short' : 'whole')
}
