import type { CheckedRecording } from '#renderer/play/play-through.ts'
import { checkWorker } from '#renderer/play/workers.ts'
import { withProgress } from '#renderer/ui/progress.tsx'
import type { Task } from '#shared/engine/basics.ts'
import type { Recording } from '#shared/engine/recording.ts'
import { useScreens } from './screens.ts'
import { t } from './texts.ts'

let latest: AbortController | undefined

async function askWorker(
  source: Recording | Uint8Array,
  { onProgress, signal }: Task,
): Promise<CheckedRecording | undefined> {
  if (signal.aborted) return undefined
  const stop = (): void => checkWorker.stop()
  signal.addEventListener('abort', stop)
  checkWorker.onProgress = onProgress
  try {
    return await checkWorker.jobs.check(source)
  } catch (error) {
    if (signal.aborted) return undefined
    throw error
  } finally {
    signal.removeEventListener('abort', stop)
  }
}

/**
 * Plays a recording through, with a progress bar if that takes a while. Gives undefined if the player
 * cancels, goes to another screen or starts another check, so a double-click opens one thing.
 */
export async function check(
  what: 'replay' | 'save',
  source: Promise<Recording | Uint8Array>,
): Promise<CheckedRecording | undefined> {
  latest?.abort()
  const own = (latest = new AbortController())
  const stopWatching = useScreens.subscribe((now, before) => now.visit !== before.visit && own.abort())
  return withProgress(t(what), async ({ onProgress, signal }) => {
    signal.addEventListener('abort', () => own.abort())
    return askWorker(await source, { onProgress, signal: own.signal })
  }).finally(stopWatching)
}
