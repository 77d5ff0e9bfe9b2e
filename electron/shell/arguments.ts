import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { defaultDataDir } from '../services/data-dir.ts'

export interface ShellArguments {
  dataDir: string
  /** The address of the command that started this window. */
  link: string | undefined
  /** Makes this a command's window, whose Chromium keeps its files there. */
  commandProfile: string | undefined
  partyAddress: string | undefined
}

/** Chromium, the AppImage launcher and test drivers add switches of their own, anywhere. */
export function readArguments(args: string[]): ShellArguments {
  const text = { type: 'string' } as const
  const { values } = parseArgs({
    args,
    strict: false,
    options: { 'data-dir': text, link: text, 'command-profile': text, 'party-address': text },
  })
  const given = (value: unknown): string | undefined =>
    typeof value === 'string' && value ? value : undefined
  return {
    dataDir: resolve(given(values['data-dir']) ?? defaultDataDir()),
    link: given(values.link),
    commandProfile: given(values['command-profile']),
    partyAddress: given(values['party-address']),
  }
}
