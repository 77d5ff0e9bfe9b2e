import '#renderer/no-eval.ts'
import type { Outcome } from '#shared/bridge.ts'
import type { Recording } from '#shared/engine/recording.ts'
import { outcomeOf } from './outcome.ts'
import { playThrough, type CheckedRecording } from './play-through.ts'

/** How far the check has come, and at last how it ended. */
export type Answer = number | Outcome<CheckedRecording>

const answer = (message: Answer): void => self.postMessage(message)

self.addEventListener('message', ({ data }: MessageEvent<Recording | Uint8Array>) => {
  answer(outcomeOf(() => playThrough(data, answer)))
})
