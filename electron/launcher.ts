import { resolve } from 'node:path'
import type { Launch } from '#shared/bridge.ts'
import type { Arcade, Opening } from './launcher/arcade.ts'
import { openInBrowser } from './launcher/in-browser.ts'
import { defaultDataDir } from './services/data-dir.ts'
import type { GuestBots } from './services/guest.ts'

export type { Arcade, GuestBots }

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

export interface ArcadeOptions {
  dataDir?: string
  browser: boolean
  /** False prints the browser host's URL, and opens nothing. */
  open: boolean
  launch: Launch | null
  guest?: GuestBots
  /** Keeps standard output free, for --json. */
  printsToStderr?: boolean
}

/** Opens the arcade in Electron, or else in the browser. A guest handles Ctrl+C itself, and calls `close`. */
export async function openArcade(options: ArcadeOptions): Promise<Arcade> {
  const opening: Opening = {
    ...options,
    dataDir: resolve(options.dataDir ?? defaultDataDir()),
    print: options.printsToStderr ? console.error : console.log,
  }
  const arcade = await openInBrowser(opening)
  if (!options.guest) closeOnSignals(arcade)
  return arcade
}

function closeOnSignals(arcade: Arcade): void {
  const close = (): void => void arcade.close()
  for (const signal of STOP_SIGNALS) process.on(signal, close)
}
