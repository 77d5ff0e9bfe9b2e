import '#renderer/no-eval.ts'
import type { Outcome } from '#shared/bridge.ts'
import { messageOf } from '#shared/engine/basics.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { JOBS, type Jobs } from './jobs.ts'

function perform(name: keyof Jobs, argument: never): Outcome<unknown> {
  try {
    return { ok: true, value: JOBS[name](argument) }
  } catch (error) {
    const { code, values } = error instanceof InputError ? error : { code: 'bug', values: {} }
    return { ok: false, problem: { code, values, message: messageOf(error) } }
  }
}

self.addEventListener('message', ({ data }: MessageEvent<{ name: keyof Jobs; argument: never }>) => {
  self.postMessage(perform(data.name, data.argument))
})
