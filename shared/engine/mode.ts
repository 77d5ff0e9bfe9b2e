import type { z, ZodType } from 'zod'
import type { BotFactory, Debrief, Standing } from './game.ts'
import type { Feat } from './goals.ts'
import type { Ranking } from './leaderboards.ts'
import type { Learning } from './learning.ts'
import { raceOf } from './race.ts'

/** A way to play a game, such as Sprint or Turf. It holds everything that differs from the game's other modes. */
export interface Mode<
  Options = unknown,
  State = unknown,
  Action extends string = string,
  Event = unknown,
  Board = unknown,
> {
  /** Unique in its game. Saves and settings keep it, so it never changes. */
  id: string
  /** A few words in English, for `freeplay GAME -h`. */
  about: string
  options: ModeOptions<Options>
  seating: Seating
  /** Where the arcade starts a race in this mode. First levels are too easy to tell players apart. */
  raceStart?: Partial<Options>
  /** Only a race has one: the mode that each of its lanes plays. */
  lane?: Mode

  /** Ticks a second. */
  pace(options: Options): number | 'turn-based'
  actions: readonly Action[]
  /** The state is plain JSON data, and holds the random generator and every timer. */
  start(options: Options, seed: number, rulesVersion: number): State
  /** One tick, with one action per seat. An action that is not possible now does nothing. */
  step(state: State, actions: readonly Action[], emit: (event: Event) => void): void
  standing(state: State): Standing
  boards?: BoardSource<Options, State, Board>
  levelFiles?: LevelFiles<Options>
  secrets?: Secrets<Options, State, Event>

  /** Weakest first. Every mode of a game has the same names. */
  bots: Record<string, BotFactory<State, Action>>
  /** What an outside bot sees, as fresh JSON data. The run adds `frame` and `status`. */
  scene(state: State, seat: number): object
  /** What an outside bot may answer now. Any other answer counts as the first of these. */
  commands(state: State, seat: number): readonly Action[]
  /** Whether its scene and commands are those of MLGame's own game, so that bots written for that can play it. */
  takesMlgameBots?: boolean
  /** Why a seat has not won. Also asked of a run that was cut short. */
  debrief(state: State, seat: number): Debrief
  /** With this, the mode is also a Gymnasium environment. */
  learning?(options: Options): Learning<State, Event>

  /** With none, its runs are on no leaderboard. */
  ranking?: Ranking<Options, State>
  /** Each says whether it has just been done. The ids are stored, so they never change. */
  feats: Record<string, Feat<Options, State, Event>>
  /** The stage that a run has come to, such as a world, from 1. The arcade keeps the furthest that people reached. */
  reached(options: Options, state: State): number | undefined
  /** The options for Play Again. */
  rematch(options: Options, state: State): Options
}

/** How a mode departs from the options that its game's modes share. */
interface ModeOptions<Options> {
  /** The options that choose it, where that is not `mode=ID`. The first key is the same in all of a game's modes. */
  flags?: Record<string, string | boolean>
  /** Options that no other mode has. */
  own?: z.ZodRawShape
  defaults?: Partial<Options>
  /** In force whatever was asked for. */
  fixed?: Partial<Options>
  /** Refuses a value that another mode would take. */
  check?(options: Options): { key: string; fault: string } | undefined
}

interface Seating {
  /** Fewest first. */
  counts: readonly number[]
  /** The option that chooses among several counts, where that is not `players`. */
  option?: string
  /** The seats that win or lose together. With none, each seat plays for itself. */
  teams?(count: number): readonly (readonly number[])[]
}

/** Boards are made outside the rules and recorded, so that a better generator never spoils a replay. */
interface BoardSource<Options, State, Board> {
  /** Refuses whatever the rules could not play on: boards also arrive in imported replays. */
  schema: ZodType<Board>
  /** The level whose board must arrive before the next step, if any. */
  awaited(state: State): number | undefined
  /** The boards that may be awaited after this one, where that is not just the next level's. */
  after?(level: number): number[]
  /** Depends on nothing but its arguments. Also called one level ahead, in a worker. */
  make(options: Options, seed: number, level: number): Board
  take(state: State, board: Board): void
}

/** For a mode that can play one level from a file. The file's content goes into the options, and is recorded. */
interface LevelFiles<Options> {
  /** The id or path that the options name, if they play a single level. */
  named(options: Options): string | undefined
  /** With their dots. */
  extensions: readonly string[]
  isBuiltIn(id: string): boolean
  /** Keeps the file's name but not its folder, since replays are passed on. Throws an `InputError` with the line and the cause. */
  withFile(options: Options, fileName: string, bytes: Uint8Array): Options
}

/** For modes in which knowing the seed would be cheating, as with dice. A party's guests get events, never the seed. */
export interface Secrets<Options, State, Event> {
  /** Options whose luck also comes from `key`, or with null, from the seed alone. A program could try every seed. */
  withKey(options: Options, key: number[] | null): Options
  /** The state as guests may know it. */
  hide(state: State): State
  /** Changes a guest's copy of the state, so that its next step has these events. */
  rig(state: State, events: readonly Event[]): void
}

type Defaulted = 'options' | 'seating' | 'commands' | 'debrief' | 'feats' | 'reached' | 'rematch'

/** A mode as it is written: what has a default may be left out. */
export type ModeParts<Options, State, Action extends string, Event, Board = unknown> = Omit<
  Mode<Options, State, Action, Event, Board>,
  Defaulted
> &
  Partial<Pick<Mode<Options, State, Action, Event, Board>, Defaulted>>

/** Fills in the defaults, so that no caller has to check for them. */
export function defineMode<Options, State, Action extends string, Event, Board = unknown>(
  parts: ModeParts<Options, State, Action, Event, Board>,
): Mode<Options, State, Action, Event, Board> {
  return {
    options: {},
    seating: { counts: [1] },
    commands: () => parts.actions,
    debrief: () => ({ cause: 'it had not won' }),
    feats: {},
    reached: () => undefined,
    rematch: (options) => options,
    ...parts,
  }
}

export function flagsOf({ id, options }: Mode): Record<string, string | boolean> {
  return options.flags ?? { mode: id }
}

/** The mode that flat options choose. Where they name none, it is the first that they do not rule out. */
export function findMode<Own extends Mode>(modes: readonly Own[], options: unknown): Own | undefined {
  const given = Object(options) as Record<string, unknown>
  return modes.find((mode) =>
    Object.entries(flagsOf(mode)).every(([key, value]) => (given[key] ?? value) === value),
  )
}

/** For options that have passed their game's schema. */
export function modeOf<Own extends Mode>({ modes }: { modes: readonly Own[] }, options: unknown): Own {
  const mode = findMode(modes, options)
  if (!mode) throw new RangeError(`No mode has the options ${JSON.stringify(options)}`)
  return (options as { race?: number }).race === undefined ? mode : (raceOf(mode) as Mode as Own)
}

/** The option that says how many seats a mode has. */
export function seatOption({ seating }: Mode): string {
  return seating.option ?? 'players'
}

/** The game's first mode that MLGame's bots can play, if they cannot play this one. */
export function modeForMlgameBots({
  game,
  mode,
}: {
  game: { modes: readonly Mode[] }
  mode: Mode
}): Mode | undefined {
  return mode.takesMlgameBots ? undefined : game.modes.find((other) => other.takesMlgameBots)
}
