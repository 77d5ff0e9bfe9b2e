import type { Answer } from '#renderer/play/check-worker.ts'
import type { CheckedRecording } from '#renderer/play/play-through.ts'
import { withProgress } from '#renderer/ui/progress.tsx'
import type { Task } from '#shared/engine/basics.ts'
import { InputError } from '#shared/engine/input-error.ts'
import type { Recording } from '#shared/engine/recording.ts'
import { useScreens } from './screens.ts'
import { t } from './texts.ts'

/** Checks have a thread of their own, as the only way to stop one is to end its thread. */
let idleWorker: Worker | undefined
let latest: AbortController | undefined

const startWorker = (): Worker =>
  new Worker(new URL('../play/check-worker.ts', import.meta.url), { type: 'module' })

export function warmUpCheck(): void {
  idleWorker ??= startWorker()
}

function askWorker(
  source: Recording | Uint8Array,
  { onProgress, signal }: Task,
): Promise<CheckedRecording | undefined> {
  if (signal.aborted) return Promise.resolve(undefined)
  const worker = idleWorker ?? startWorker()
  idleWorker = undefined
  const listening = new AbortController()
  const options = { signal: listening.signal }
  return new Promise<CheckedRecording | undefined>((resolve, reject) => {
    function hear({ data }: MessageEvent<Answer>): void {
      if (typeof data === 'number') return onProgress(data)
      idleWorker = worker
      if (data.ok) resolve(data.value)
      else reject(new InputError(data.problem.message, data.problem.code, data.problem.values))
    }
    worker.addEventListener('message', hear, options)
    worker.addEventListener('error', ({ message }) => reject(new Error(message)), options)
    signal.addEventListener('abort', () => resolve(undefined), options)
    worker.postMessage(source)
  }).finally(() => {
    listening.abort()
    if (worker !== idleWorker) worker.terminate()
  })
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
