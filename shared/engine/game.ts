import { z, type ZodType } from 'zod'
import { at, range } from './basics.ts'
import { flagsOf, modeOf, seatOption, type Mode } from './mode.ts'
import { flatOptions } from './options.ts'

/** What a seat does when it does nothing. Every game accepts it at any time. */
export const NONE = 'NONE'

export type Status = 'GAME_ALIVE' | 'GAME_PASS' | 'GAME_OVER'

export interface Standing {
  /** `GAME_PASS` is a solo game won. A match between seats ends in `GAME_OVER`. */
  status: Status
  scores: number[]
  winner: number | null
  /** In team modes, all the seats that won. `winner` is the first of them. */
  winners?: number[]
  /** The highest level reached, from 1, in games that have levels. */
  level?: number
  /** The seats whose action matters on the next step. Bots are asked only then. */
  toAct: readonly number[]
}

/** How a run went for a seat, for whoever wrote its bot. */
export interface Debrief {
  /** Why it has not won, in English, as a clause with no full stop. A winner's is never shown. */
  cause: string
  /** What was still to be cleared, such as `{ bricks: 4 }`. */
  left?: Record<string, number>
}

/** Reads the state and never changes it. Its randomness is its own, from the seed it was made with. */
export type Bot<State, Action> = { act(state: State): Action }

export interface BotFactory<State, Action> {
  create(seat: number, seed: number): Bot<State, Action>
}

/** A game is a list of modes. Each is a deterministic function of its options, its seed and its inputs. */
export interface Game<Options = unknown, State = unknown, Action extends string = string, Event = unknown> {
  id: string
  /** Its name in Gymnasium's `freeplay/NAME-v0`, where that is not the id with a capital. */
  gymName?: string
  /** Raised when the rules change. `start` keeps the old behaviour for older recordings. */
  rulesVersion: number
  /** The original game first. It is the default. */
  modes: readonly Mode<Options, State, Action, Event>[]
  /** What the command line and recordings may hold, in any of the modes. */
  schemas: { options: ZodType<Options>; action: ZodType<Action> }
  /** The options that the command line takes by position, after the game's id. */
  parameters: readonly string[]
  /** Weakest first. */
  botNames: readonly string[]
  /** The bot that is a fair match for most people. It takes empty seats, and the daily challenge's. */
  usualBot: string
  /** The options of the daily challenge. */
  daily(seed: number): Options
  /** What it plays in the cup. A solo mode is raced. */
  cupRound: [mode: Mode<Options>, options?: Partial<Options>]
}

interface GameParts<Options, State, Action extends string, Event> {
  id: string
  gymName?: string
  rulesVersion: number
  modes: readonly Mode<Options, State, Action, Event>[]
  /** Those that all modes share. Every key has a playable default; `describe` feeds `freeplay GAME -h`. */
  options: z.ZodObject
  parameters?: readonly string[]
  /** Defaults to the strongest bot. */
  usualBot?: string
  /** Defaults to the first mode with its default options. */
  daily?(seed: number): [mode: Mode<Options>, options?: Partial<Options>]
  /** Defaults to the first mode. It should take about three minutes. */
  cupRound?: Game<Options>['cupRound']
}

export function defineGame<Options, State, Action extends string, Event>(
  parts: GameParts<Options, State, Action, Event>,
): Game<Options, State, Action, Event> {
  const { id, gymName, rulesVersion, modes, parameters = [] } = parts
  const botNames = Object.keys(at(modes, 0).bots)
  const game: Game<Options, State, Action, Event> = {
    id,
    gymName,
    rulesVersion,
    modes,
    parameters,
    botNames,
    schemas: {
      options: flatOptions(parts.options, modes),
      action: z.enum(modes.flatMap((mode) => mode.actions)),
    },
    usualBot: parts.usualBot ?? at(botNames, botNames.length - 1),
    daily: (seed) => optionsFor(game, ...(parts.daily?.(seed) ?? [at(modes, 0)])),
    cupRound: parts.cupRound ?? [at(modes, 0)],
  }
  return game
}

/** A mode's default options, with these changes. */
export function optionsFor<Options>(game: Game<Options>, mode: Mode, changes: object = {}): Options {
  const lanes = mode.lane && { [seatOption(mode)]: at(mode.seating.counts, 0) }
  return game.schemas.options.parse({ ...lanes, ...changes, ...flagsOf(mode) })
}

export function seatCounts(game: Game, options: unknown): readonly number[] {
  return modeOf(game, options).seating.counts
}

export function seatCount(game: Game, options: unknown): number {
  const mode = modeOf(game, options)
  const { counts } = mode.seating
  return counts.length === 1 ? at(counts, 0) : Number((options as Record<string, unknown>)[seatOption(mode)])
}

/** A mode with only one number of seats keeps it. */
export function withSeatCount<Options>(game: Game, options: Options, count: number): Options {
  const mode = modeOf(game, options)
  return mode.seating.counts.length === 1 ? options : { ...options, [seatOption(mode)]: count }
}

/** The seats that win or lose together: teams, or else each seat by itself. */
export function sidesOf(game: Game, options: unknown): readonly (readonly number[])[] {
  const count = seatCount(game, options)
  return modeOf(game, options).seating.teams?.(count) ?? range(count).map((seat) => [seat])
}

/** Whether there are no rivals: one seat, or one team, plays against the game for one score. */
export function isSolo(game: Game, options: unknown): boolean {
  return sidesOf(game, options).length === 1
}

export function winnersOf({ winner, winners }: Standing): readonly number[] {
  return winners ?? (winner === null ? [] : [winner])
}

export function strongestBot({ botNames }: Game): string {
  return at(botNames, botNames.length - 1)
}
