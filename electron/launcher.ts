import { existsSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Launch } from '#shared/bridge.ts'
import { messageOf } from '#shared/engine/basics.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { alreadyOpen, type Arcade, type Opening } from './launcher/arcade.ts'
import { openInBrowser } from './launcher/in-browser.ts'
import { openInElectron } from './launcher/in-electron.ts'
import type { CommandBots } from './services/command-bots.ts'
import { defaultDataDir } from './services/data-dir.ts'
import { knock } from './services/lock.ts'

export type { Arcade, CommandBots }

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

export interface ArcadeOptions {
  dataDir?: string
  browser: boolean
  /** False prints the browser host's URL, and opens nothing. */
  open: boolean
  launch: Launch | null
  commandBots?: CommandBots
  opensParty?: boolean
  partyAddress?: string
  /** Keeps standard output free, for --json. */
  printsToStderr?: boolean
}

/** Opens the arcade in Electron, or else in the browser. A command that brings its bots handles Ctrl+C itself, and calls `close`. */
export async function openArcade(options: ArcadeOptions): Promise<Arcade> {
  const opening: Opening = {
    ...options,
    dataDir: resolve(options.dataDir ?? defaultDataDir()),
    print: options.printsToStderr ? console.error : console.log,
  }
  if (existsSync(opening.dataDir) && !statSync(opening.dataDir).isDirectory()) {
    throw new InputError(`${opening.dataDir} is a file, so it cannot be the data folder.`)
  }
  const arcade = await (options.browser || !options.open ? openInBrowser(opening) : preferElectron(opening))
  if (!options.commandBots) closeOnSignals(arcade)
  return arcade
}

async function preferElectron(opening: Opening): Promise<Arcade> {
  // Asks a Freeplay that is already open to show itself. On Windows, only a second Electron can give it the focus.
  const knocksFirst = !opening.commandBots && process.platform !== 'win32'
  if (knocksFirst && (await knock(opening.dataDir, { launch: opening.launch, shows: true }))) {
    return alreadyOpen(opening)
  }
  try {
    return await openInElectron(opening)
  } catch (error) {
    console.error(`Using the browser, as ${messageOf(error)}.`)
    return openInBrowser(opening)
  }
}

function closeOnSignals(arcade: Arcade): void {
  const close = (): void => void arcade.close()
  for (const signal of STOP_SIGNALS) process.on(signal, close)
}
