import type { BridgeEvent } from '#shared/bridge.ts'
import type { TwinHandlers } from './bots/twin.ts'

/** The side of a command that keeps outside bots or logs in its own process, and opens a window to show them. */
export interface CommandBots {
  handlers: TwinHandlers
  /** Called once, with the way to send `botOutput` to the window. */
  connect?(emit: (event: BridgeEvent) => void): void
}
