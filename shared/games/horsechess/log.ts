import type { Event, State } from './state.ts'

/** Several rounds of four players. */
export const LOG_LENGTH = 60

export function noteEvent(state: State, event: Event): void {
  if (state.log.push(event) > LOG_LENGTH) state.log.shift()
  state.eventCount++
}
