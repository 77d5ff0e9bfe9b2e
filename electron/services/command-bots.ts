import type { BridgeEvent, Handlers } from '#shared/bridge.ts'

const TWIN_METHODS = ['beginTwin', 'advanceTwin', 'endTwin', 'stopBots'] as const

/** The side of a command that keeps outside bots or logs in its own process, and opens a window to show them. */
export interface CommandBots {
  handlers: Handlers<(typeof TWIN_METHODS)[number]>
  /** Called once, with the way to send `botOutput` to the window. */
  connect?(emit: (event: BridgeEvent) => void): void
}
