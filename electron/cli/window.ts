import path from 'node:path'
import type { Launch } from '#shared/bridge.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { openArcade, type Arcade, type CommandBots } from '../launcher.ts'
import { defaultDataDir } from '../services/data-dir.ts'
import type { Flags } from './flags.ts'

export function dataDirOf(flags: Flags): string {
  return path.resolve(flags.dataDir ?? defaultDataDir())
}

export function openWindow(flags: Flags, launch: Launch | null, commandBots?: CommandBots): Promise<Arcade> {
  if (flags.party && commandBots)
    throw new InputError('--party does not go with a command that plays bots, or prints or saves its rounds.')
  return openArcade({
    dataDir: flags.dataDir,
    browser: Boolean(flags.browser) || !flags.open,
    open: flags.open,
    printsToStderr: flags.json,
    launch,
    opensParty: flags.party,
    partyAddress: flags.partyAddress,
    commandBots,
  })
}
