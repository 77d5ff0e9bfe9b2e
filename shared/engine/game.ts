import type { ZodType } from 'zod'
import type { Goals } from './goals.ts'
import type { Learning } from './learning.ts'
import type { Seat } from './seat.ts'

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

/** Boards are made outside the rules and recorded, so that a better generator never spoils a replay. */
export interface BoardSource<Options, State, Board> {
  /** Refuses whatever the rules could not play on: boards also arrive in imported replays. */
  schema: ZodType<Board>
  /** The level whose board must arrive before the next step, if any. */
  awaited(state: State): number | undefined
  /** Depends on nothing but its arguments. Also called one level ahead, in a worker. */
  make(options: Options, seed: number, level: number): Board
  take(state: State, board: Board): void
}

/** For games in which some mode has more than one seat. The options decide the seats. */
export interface Seating<Options> {
  /** The numbers of seats that these options' mode can be played with, fewest first. */
  counts(options: Options): readonly number[]
  count(options: Options): number
  withCount(options: Options, count: number): Options
  /** The seats that win or lose together. With none, each seat plays for itself. */
  teams?(options: Options): readonly (readonly number[])[] | undefined
  /** The key in `bots` of a fair match for most people. It takes empty seats, and the daily challenge's. */
  opponent: string
}

/** For games whose options can name a level file. The file's content goes into the options, and is recorded. */
export interface LevelFiles<Options> {
  /** The id or path that the options name, if they play a single level. */
  named(options: Options): string | undefined
  /** Those of the files that the options' mode plays, with their dots. */
  extensions(options: Options): readonly string[]
  isBuiltIn(id: string): boolean
  /** Throws an `InputError` with the file, the line and the cause. */
  withFile(options: Options, fileName: string, bytes: Uint8Array): Options
}

/** For games that foresight would win, as with dice. A party's guests are told what happened, and never the seed. */
export interface Secrets<State, Event> {
  /** The state as guests may know it. */
  hide(state: State): State
  /** Changes a guest's copy of the state, so that its next step has these events. */
  rig(state: State, events: readonly Event[]): void
}

/**
 * A game is a deterministic function of its options, its seed and its inputs.
 * `State` is plain JSON data, and holds the random generator and every timer.
 */
export interface Game<
  Options = unknown,
  State = unknown,
  Action extends string = string,
  Event = unknown,
  Board = unknown,
> {
  id: string
  /** Raised when the rules change. `start` keeps the old behaviour for older recordings. */
  rulesVersion: number
  /** Options are an object whose every key has a playable default; `describe` feeds `freeplay GAME -h`. */
  schemas: { options: ZodType<Options>; action: ZodType<Action> }
  /** The options that the command line takes by position, after the game's id. */
  parameters: readonly string[]
  /** Ticks a second. */
  pace(options: Options): number | 'turn-based'
  start(options: Options, seed: number, rulesVersion: number): State
  /** One tick, with one action per seat. An action that is not possible now does nothing. */
  step(state: State, actions: readonly Action[], emit: (event: Event) => void): void
  standing(state: State): Standing
  /** What an outside bot sees, as fresh JSON data. The run adds `frame` and `status`. */
  scene(state: State, seat: number): object
  /** What an outside bot may answer now. Any other answer counts as the first of these. */
  commands(state: State, seat: number): readonly Action[]
  /** The board on which such a run ranks, if any: lower-case letters, digits and dashes. */
  leaderboard(options: Options, seats: readonly Seat[]): string | undefined
  /** The options of the daily challenge. */
  daily(seed: number): Options
  /** Weakest first. */
  bots: Record<string, BotFactory<State, Action>>

  goals?: Goals<Options, State, Event>
  /** With this, the game is also a Gymnasium environment. */
  learning?(options: Options): Learning<State, Event>
  seating?: Seating<Options>
  boards?: BoardSource<Options, State, Board>
  levelFiles?: LevelFiles<Options>
  secrets?: Secrets<State, Event>
  /** What a finished run puts on the leaderboard, where that is not the seat's score. */
  rankedScore?(state: State, seat: number): number | undefined
  /** The stage that a run has come to, such as a world, from 1. The arcade keeps the furthest that people reached. */
  reached?(options: Options, state: State): number | undefined
  /** Also asked of a run that was cut short. */
  debrief?(state: State, seat: number): Debrief
  /** The options for Play Again, where something carries over. */
  rematch?(options: Options, state: State): Options
}

export function seatCount<Options>(game: Game<Options>, options: Options): number {
  return game.seating?.count(options) ?? 1
}

export function seatCounts<Options>(game: Game<Options>, options: Options): readonly number[] {
  return game.seating?.counts(options) ?? [1]
}

/** Whether there are no rivals: one seat, or one team, plays against the game for one score. */
export function isSolo<Options>(game: Game<Options>, options: Options): boolean {
  return (game.seating?.teams?.(options)?.length ?? seatCount(game, options)) === 1
}

export function winnersOf({ winner, winners }: Standing): readonly number[] {
  return winners ?? (winner === null ? [] : [winner])
}

/** The bot that takes an empty seat. */
export function usualBot(game: Game): string {
  return game.seating?.opponent ?? strongestBot(game)
}

export function strongestBot(game: Game): string {
  return Object.keys(game.bots).at(-1) ?? ''
}
