import { BRIDGE_ARGUMENTS, type Handlers, type Method, type Outcome, type Problem } from '#shared/bridge.ts'
import { messageOf } from '#shared/engine/basics.ts'
import { InputError } from '#shared/engine/input-error.ts'

/** What a page that is closing, or has been replaced, may still do, so that its run is not lost. */
export const PARTING_METHODS: unknown[] = [
  'writeSave',
  'finishRun',
  'keepAward',
  'savePlayer',
  'moveResults',
  'log',
]

function isMethod(name: unknown): name is Method {
  return typeof name === 'string' && Object.hasOwn(BRIDGE_ARGUMENTS, name)
}

export function failure(code: string, message: string, values: Problem['values'] = {}): Outcome<never> {
  return { ok: false, problem: { code, message, values } }
}

/** Checks a message from the page and runs its handler. Whatever goes wrong comes back as a value. */
export async function dispatch(
  handlers: Partial<Handlers>,
  method: unknown,
  argument: unknown,
  onUnexpected: (error: unknown) => void,
): Promise<Outcome<unknown>> {
  if (!isMethod(method) || !handlers[method]) return failure('bad-call', 'There is no such method.')
  try {
    const parsed = BRIDGE_ARGUMENTS[method].safeParse(argument)
    if (!parsed.success) {
      const [issue] = parsed.error.issues
      return failure('bad-call', `${[method, ...(issue?.path ?? [])].join('.')}: ${issue?.message}`)
    }
    const handler = handlers[method] as (argument: unknown) => unknown
    return { ok: true, value: (await handler(parsed.data)) ?? null }
  } catch (error) {
    if (error instanceof InputError) return failure(error.code, error.message, error.values)
    onUnexpected(error)
    return failure('unexpected', messageOf(error))
  }
}
