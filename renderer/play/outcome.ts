import type { Outcome } from '#shared/bridge.ts'
import { messageOf } from '#shared/engine/basics.ts'
import { InputError } from '#shared/engine/input-error.ts'

/** A worker's answer. An error loses its class between threads, so it goes as a value. */
export function outcomeOf<Value>(work: () => Value): Outcome<Value> {
  try {
    return { ok: true, value: work() }
  } catch (error) {
    const { code, values } = error instanceof InputError ? error : { code: 'bug', values: {} }
    return { ok: false, problem: { code, values, message: messageOf(error) } }
  }
}
