import type { Argument, Bridge, BridgeEvents, BridgeResults, Method } from '#shared/bridge.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { createHttpBridge } from './http-bridge.ts'

declare global {
  interface Window {
    freeplay?: Bridge
  }
}

type Listener = (data: never) => void

const listeners = new Map<string, Set<Listener>>()
let bridge: Bridge | undefined

/** For a page that has no host. */
export function replaceBridge(own: Bridge): void {
  bridge = own
}

function connected(): Bridge {
  if (bridge) return bridge
  bridge = window.freeplay ?? createHttpBridge()
  bridge.listen(({ name, data }) => listeners.get(name)?.forEach((listener) => listener(data as never)))
  return bridge
}

/** Calls the host. Its failure is thrown as an `InputError`, which `report` can show. */
export async function call<Name extends Method>(
  method: Name,
  argument: Argument<Name>,
): Promise<BridgeResults[Name]> {
  const outcome = await connected().call(method, argument)
  if (outcome.ok) return outcome.value
  throw new InputError(outcome.problem.message, outcome.problem.code, outcome.problem.values)
}

/** Returns the function that stops listening. */
export function onHostEvent<Name extends keyof BridgeEvents>(
  name: Name,
  listener: (data: BridgeEvents[Name]) => void,
): () => void {
  const named = listeners.get(name) ?? new Set()
  listeners.set(name, named.add(listener))
  return () => named.delete(listener)
}

export function logError(error: unknown): void {
  // Not logged: a reload also cuts calls short with this code, and the host has not gone then.
  if (error instanceof InputError && error.code === 'disconnected') return
  const text = error instanceof Error ? (error.stack ?? error.message) : String(error)
  // If the log can't be reached, there is nowhere left to say so.
  call('log', text.slice(0, 20_000)).catch(() => {})
}
