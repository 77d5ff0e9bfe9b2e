import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { defaultDataDir } from '../services/data-dir.ts'

export interface ShellArguments {
  dataDir: string
  /** The address of the command that started this window. */
  link: string | undefined
  /** Makes this a command's window, whose Chromium keeps its files there. */
  commandProfile: string | undefined
  partyAddress: string | undefined
  /** Those that were double-clicked. */
  files: string[]
}

/** A Linux desktop may name a file by its URL. One that is not of this computer is then reported as missing. */
function pathOf(word: string): string {
  try {
    return fileURLToPath(word)
  } catch {
    return resolve(word)
  }
}

/** Chromium, the AppImage launcher and test drivers add switches of their own, anywhere. */
export function readArguments(args: string[]): ShellArguments {
  const text = { type: 'string' } as const
  const { values, positionals } = parseArgs({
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
    files: positionals.filter(Boolean).map(pathOf),
  }
}
