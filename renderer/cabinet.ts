import type { ReactNode } from 'react'
import type { Cue } from '#renderer/audio/score.ts'
import type { Scheme, SeatInput } from '#renderer/input/controls.ts'
import type { Painter } from '#renderer/stage/paint.ts'
import type { Purpose, View, ViewContext } from '#renderer/stage/view.ts'
import type { ChoiceValue } from '#renderer/state/settings.ts'
import type { Hue } from '#renderer/theme/tokens.ts'
import type { Lesson } from '#renderer/ui/lessons.tsx'
import type { StepperValue } from '#renderer/ui/stepper.tsx'
import type { Game } from '#shared/engine/game.ts'
import type { Division } from '#shared/engine/leaderboards.ts'
import { modeOf, type Mode } from '#shared/engine/mode.ts'
import type { Seat } from '#shared/engine/seat.ts'

/** How the arcade shows a game. Texts are functions, so that they follow the language. */
export interface Cabinet<Options = unknown> {
  game: Game<Options>
  accent: string
  title(): string
  /** One line on what the game is. */
  tagline(): string
  /** The cabinet's screen while it is not chosen. The box is about 3 by 4. */
  poster: Painter
  /** One for each of the game's modes, in their order. */
  cards: readonly Card<Options>[]
  /** The arcade makes these, one from each card that can be raced. */
  races?: readonly Card[]
  /** The mode that a first visit opens on, where that is not the first. */
  firstMode?: Mode<Options>
  /** What the shelf shows being played, where that is not the first mode with its defaults. */
  demo?: [mode: Mode<Options>, options?: Partial<Options>]
  botName(this: void, id: string): string
  /** For ranked scores that are not plain points. */
  formatScore?(this: void, score: number): string
  /** The score of a run that is under way with its unit, where that is not points. */
  formatScoreSoFar?(this: void, score: number): string
  /** Choices that do not change the rules, such as the speed of animations. The first value is the default. */
  preferences?(): Choice[]
  /** Screens of the game's own, such as an editor. */
  pages?: Record<string, { Page(this: void, props: PageProps<Options>): ReactNode }>
  /** Takes a dropped or double-clicked file, if it is of this game's kind, and names the page that now shows it. */
  openFile?(file: File): Promise<{ page?: string } | undefined>
}

/** How the arcade shows one mode, screen by screen. */
export interface Card<
  Options = unknown,
  State = unknown,
  Action extends string = string,
  Event = unknown,
  UiStore = unknown,
> {
  mode: Mode<Options, State, Action, Event>
  name(this: void): string
  /** What sets it apart, in one line. */
  line(this: void): string
  /** How long it usually takes. */
  minutes(options: Options): number
  /** The box is about square. */
  picture: Painter
  names?: Names<Options>
  setup: SetupParts<Options>
  /** A party's guest gives their own seat. */
  play(options: Options, ownSeat?: number): PlayParts<Options, State, Action, Event, UiStore>
  results?: ResultsParts<Options, State>
}

export function allCards({ cards, races = [] }: Cabinet): Card[] {
  return [...cards, ...races]
}

/** The card of the mode that these options choose. */
export function cardOf(cabinet: Cabinet, options: unknown): Card {
  return cardFor(cabinet, modeOf(cabinet.game, options))
}

export function cardFor(cabinet: Cabinet, mode: Mode): Card {
  const card = allCards(cabinet).find((each) => each.mode === mode)
  if (!card) throw new Error(`The mode ${mode.id} has no card`)
  return card
}

/** Names for the mode's leaderboards, medals and feats. Leaderboards and medals default to the card's name. */
interface Names<Options> {
  leaderboard?(this: void, division: Division<Options>): string
  medals?(this: void, id: string): string
  /** For a medal's mark: a term such as "on Hard", and what reaching a level is called, if it has another word. */
  term?(this: void, id: string): string
  reachLevel?(this: void, level: number): string
  feat?(this: void, id: string): { name: string; how: string }
}

export interface SetupParts<Options> {
  /** `reached` is the furthest stage that the seated people have come to. */
  choices(options: Options, isPractice: boolean, reached: number): Choice<Options>[]
  /** What a first visit offers, where that is not the mode's defaults. */
  initial?: Partial<Options>
  /** The bot in seats that were never chosen, where that is not the game's usual one. */
  firstOpponent?: string
  /** The options that Practice sets freely, with their first values. Other runs get only what `choices` offers them. */
  practice?: Partial<Options>
  /** Whether the boards come from the seed, so that the screen should offer another. */
  isGenerated?(options: Options): boolean
  /** "How to play". The pause menu shows it too. */
  lessons(options: Options): Lesson[]
  /** Fills a box of any shape. A `figcaption` in it shows only under Options. */
  Preview(this: void, props: SetupProps<Options>): ReactNode
  /** More rows on the setup screen itself. */
  Extras?(this: void, props: SetupProps<Options>): ReactNode
  /** More rows under Options. */
  Options?(this: void, props: SetupProps<Options>): ReactNode
  /** The mode's own way to seat its players, in place of the preview and the rows of seats. */
  Seats?(this: void, props: OwnSeatsProps<Options>): ReactNode
  /** For modes with several seats. */
  seatHue?(options: Options, seat: number, seats: readonly Seat[]): Hue
  /** Where colours can be chosen: the options that give each seat its player's own, as far as they can. */
  takeHues?(options: Options, wishes: readonly (Hue | undefined)[]): Partial<Options>
}

export interface PlayParts<
  Options = unknown,
  State = unknown,
  Action extends string = string,
  Event = unknown,
  UiStore = unknown,
> {
  /** With none, the game is played with the buttons of its `Panel` and `Overlay`, like a menu. */
  controls?: {
    scheme: Scheme
    /** For a race, where `scheme` has only one set of keys. */
    raceScheme?: Scheme
    act(input: SeatInput, state: State, seat: number): Action
    /** On a guest's phone. A swipe stays held until the next, a flick only while the finger is down. A drag sets `pointer`. */
    touch?: 'swipe' | 'flick' | 'drag'
  }
  /** A factor on the pace while there is nothing for people to do but watch. */
  hurry?(state: State, seats: readonly Seat[]): number
  /** The tune and its layers, asked for ten times a second. With no cue, the music rests. */
  music?(this: void, state: State, seats: readonly Seat[]): Cue | undefined
  /** Shown over a race's lane, which has no room for the panel. */
  lives?(state: State): number
  /** The field's width over its height. With none, it fills the room that there is. */
  aspect?: number
  /** The field takes the room of a solo run's second panel. A match's panel becomes a bar above it. */
  isWide?: boolean
  /** What the view and the HUD share, such as what is being pointed at. Each run gets its own. */
  createUiStore?(): UiStore
  createView(context: ViewContext<Options, UiStore>): View<State, Event>
  /** Beside the field: under the score in a solo run, and in its place in a run with several seats. */
  Panel(this: void, props: HudProps<Options, State, Action, UiStore>): ReactNode
  /** Exactly over the field: banners, and buttons on a board. */
  Overlay?(this: void, props: HudProps<Options, State, Action, UiStore>): ReactNode
}

interface ResultsParts<Options, State> {
  /** For a solo run whose end is neither a win nor a loss. */
  headline?(this: void): string
  /** Under the headline. */
  Summary?(this: void, props: RunProps<Options, State>): ReactNode
  /** A seat's result on a guest's phone, where that is not plain points. */
  describeSeat?(state: State, seat: number, seats: readonly Seat[]): string
  /** The choices that a friend needs, beside the seed, to get the same boards. */
  describeBoards?(options: Options): string
  /** The line under Play Again, where that carries something over. */
  againLine?(this: void): string
  /** Whether Enter goes to the setup screen. Otherwise it plays again. */
  isSetupNext?: boolean
  nextUp?(props: RunProps<Options, State>): NextUp | undefined
}

/** An offer to play again with stronger bots in some of the seats. */
export interface NextUp {
  label: string
  seats: Seat[]
}

/** With `unknown` options, as outside a game's own code, any string is a key. */
type KeyOf<Options> = [keyof Options] extends [never] ? string : keyof Options & string

/** A row under Options: left and right step through its values. */
export interface Choice<Options = unknown> {
  /** The option or preference that it sets. */
  key: KeyOf<Required<Options>>
  label: string
  values: readonly StepperValue<ChoiceValue>[]
  /** It is on the setup screen itself, which has room for two. If a newcomer is offered it, each value has a leaderboard on show. */
  isMain?: boolean
}

export interface SetupProps<Options> {
  mode: Mode<Options>
  options: Options
  seats: readonly Seat[]
  /** The seed of the run that Play would start. */
  seed: number
  /** With another mode, it goes to that mode's card and changes its options. */
  change(this: void, options: Partial<Options>, mode?: Mode<Options>): void
  /** Opens one of the cabinet's `pages`. */
  openPage(this: void, page: string): void
}

export interface OwnSeatsProps<Options> extends SetupProps<Options> {
  /** By seat, the arcade's buttons for its name and for who plays it, and its device. */
  controls: readonly ReactNode[]
  addSeat(this: void, kind: 'person' | 'builtin'): void
  /** The seats after it move up by one. */
  removeSeat(this: void, seat: number): void
}

export interface PageProps<Options> extends SetupProps<Options> {
  /** Returns to the setup screen. */
  close(this: void): void
  /** Plays a run that ranks nowhere, then opens this page again. */
  testPlay(this: void, mode: Mode<Options>, options: Partial<Options>): void
}

export interface RunProps<Options, State> {
  state: State
  options: Options
  seats: readonly Seat[]
  purpose: Purpose
}

/** These render again ten times a second at most while a run plays, and at once after `submit`. */
export interface HudProps<Options, State, Action, UiStore = unknown> extends RunProps<Options, State> {
  uiStore: UiStore
  /** The view is still showing the last step. */
  isBusy: boolean
  /** A seat's action for its next step, in place of what its controls say. */
  submit(this: void, seat: number, action: Action): void
  pause(this: void): void
  /** Goes to the shelf, after asking. */
  leave(this: void): void
}
