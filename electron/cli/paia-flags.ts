// The flags of PAIA's `python -m mlgame`, which students copy from their course notes.
import { Option, type Command } from 'commander'
import type { Flags } from './flags.ts'

/** With the game's option that each sets. A later one overrules an earlier. */
const OPTION_FLAGS = { difficulty: 'difficulty', level: 'level', level_file: 'level' }

/** Turns them into our own, before a command reads those. */
export function addPaiaFlags(program: Command): void {
  for (const flag of Object.keys(OPTION_FLAGS)) program.addOption(new Option(`--${flag} <value>`).hideHelp())
  for (const flag of ['nd', 'no-display']) {
    program.addOption(new Option(`--${flag}`).hideHelp())
    program.on(`option:${flag}`, () => program.setOptionValueWithSource('headless', true, 'cli'))
  }
  program.hook('preAction', () => {
    for (const [flag, key] of Object.entries(OPTION_FLAGS)) {
      const value = program.opts<Record<string, string | undefined>>()[flag]
      if (value !== undefined)
        program.setOptionValue('set', [...(program.opts<Flags>().set ?? []), `${key}=${value}`])
    }
  })
}
