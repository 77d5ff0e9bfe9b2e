import { seatCount, type Game } from '#shared/engine/game.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { MAX_SEED } from '#shared/engine/random.ts'
import { isPerson } from '#shared/engine/seat.ts'
import { dataDirOf, freshSeed, HEADLESS_MAX_FRAMES, type Flags } from './flags.ts'
import { parseOptions, racedIf, typedOptions } from './game-options.ts'
import { warnOfPaia, withLevel } from './levels.ts'
import { entrantsOf, lineUp, withSeatsFor, type Lineup } from './lineup.ts'

/** What the command line asks to be played, checked and with its files found. */
export interface Series extends Lineup {
  game: Game
  options: unknown
  seed: number | undefined
  rounds: number | undefined
  maxFrames: number | undefined
  writesLog: boolean
}

export async function planSeries(game: Game, parameters: readonly string[], flags: Flags): Promise<Series> {
  const typed = typedOptions(game, parameters, flags.set ?? [])
  const seated = withSeatsFor(
    game,
    racedIf(flags, game, parseOptions(game, typed)),
    typed,
    entrantsOf(flags).length,
  )
  const lineup = await lineUp(game, seatCount(game, seated), flags)
  if (flags.headless && lineup.seats.some(isPerson))
    throw new InputError('A person cannot play with --headless. Name a bot with -i, such as -i builtin.')
  warnOfPaia(game)
  return {
    ...lineup,
    game,
    options: withLevel(game, seated, dataDirOf(flags)),
    seed: flags.seed,
    rounds: flags.oneShot ? 1 : flags.rounds,
    maxFrames: flags.maxFrames ?? (flags.headless ? HEADLESS_MAX_FRAMES : undefined),
    writesLog: Boolean(flags.record) || flags.logDir !== undefined,
  }
}

/** The seeds of a series: from the one that was typed, or else from a fresh one. */
export function* seedsFrom(first: number | undefined, count: number): Generator<number> {
  const start = first ?? freshSeed()
  for (let index = 0; index < count; index++) yield (start + index) % (MAX_SEED + 1)
}
