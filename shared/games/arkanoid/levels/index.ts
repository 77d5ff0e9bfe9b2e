import { InputError } from '#shared/engine/input-error.ts'
import type { Level } from '../level.ts'
import type { Options } from '../options.ts'
import { builtInNumber, CAMPAIGN } from './campaign.ts'
import { endlessLevel } from './endless.ts'

/** The bricks of a run's level, by its number. */
export function makeLevel(options: Options, seed: number, level: number): Level {
  if (options.mode === 'endless') return endlessLevel(seed, level)
  if (options.mode === 'classic') {
    if (options.bricks) return options.bricks
    if (builtInNumber(options.level) === undefined) {
      throw new InputError(
        `There is no level "${options.level}". The built-in ones are 1 to ${CAMPAIGN.length}.`,
      )
    }
  }
  // The arcade makes boards ahead, and so asks for one beyond the last.
  return (CAMPAIGN[level - 1] ?? CAMPAIGN[0]).bricks
}
