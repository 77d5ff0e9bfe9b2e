import path from 'node:path'
import type { Launch } from '#shared/bridge.ts'
import { openArcade, type Arcade, type CommandBots } from '../launcher.ts'
import { defaultDataDir } from '../services/data-dir.ts'
import type { Flags } from './flags.ts'

export function dataDirOf(flags: Flags): string {
  return path.resolve(flags.dataDir ?? defaultDataDir())
}

export function openWindow(flags: Flags, launch: Launch | null, commandBots?: CommandBots): Promise<Arcade> {
  return openArcade({
    dataDir: flags.dataDir,
    browser: Boolean(flags.browser) || !flags.open,
    open: flags.open,
    printsToStderr: flags.json,
    launch,
    commandBots,
  })
}
