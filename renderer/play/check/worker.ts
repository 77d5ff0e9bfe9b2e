import '#renderer/no-eval.ts'
import type { Outcome } from '#shared/bridge.ts'
import { messageOf } from '#shared/engine/basics.ts'
import { InputError } from '#shared/engine/input-error.ts'
import type { Recording } from '#shared/engine/recording.ts'
import { playThrough, type CheckedRecording } from './play-through.ts'

/** How far the check has come, and at last how it ended. */
export type Answer = number | Outcome<CheckedRecording>

const answer = (message: Answer): void => self.postMessage(message)

self.addEventListener('message', ({ data }: MessageEvent<Recording | Uint8Array>) => {
  try {
    answer({ ok: true, value: playThrough(data, answer) })
  } catch (error) {
    const { code, values } = error instanceof InputError ? error : { code: 'bug', values: {} }
    answer({ ok: false, problem: { code, values, message: messageOf(error) } })
  }
})
