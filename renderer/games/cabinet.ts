import type { ReactNode } from 'react'
import type { Scheme, SeatInput } from '#renderer/input/controls.ts'
import type { Pen } from '#renderer/stage/paint.ts'
import type { Purpose, View, ViewContext } from '#renderer/stage/view.ts'
import type { Hue } from '#renderer/ui/tokens.ts'
import type { Game } from '#shared/engine/game.ts'
import type { Seat } from '#shared/engine/seat.ts'

export type ChoiceValue = string | number | boolean

/** A row of the setup screen: left and right step through its values. */
export interface Choice {
  /** The option or preference that it sets. */
  key: string
  label: string
  values: readonly { value: ChoiceValue; label: string; hint?: string }[]
  /** Waits behind "More options". */
  isMinor?: boolean
}

/** Draws a picture into a box. For an animated one, `seconds` counts up. */
export type Painter = (
  pen: Pen,
  box: { width: number; height: number; hues: Record<Hue, string>; seconds: number },
) => void

/** One picture of "How to play", in a box of 3 by 2. */
export interface Lesson {
  text: string
  paint: Painter
}

export interface SetupProps<Options> {
  options: Options
  seats: readonly Seat[]
  /** The seed of the run that Play would start. */
  seed: number
  change(this: void, options: Partial<Options>): void
  /** Opens one of the cabinet's `pages`. */
  openPage(this: void, page: string): void
}

export interface PageProps<Options> extends SetupProps<Options> {
  /** Returns to the setup screen. */
  close(this: void): void
  /** Plays a run that ranks nowhere, then opens this page again. */
  testPlay(this: void, options: Partial<Options>): void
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

/** All that the arcade needs to show one game. Texts are functions, so that they follow the language. */
export interface Cabinet<
  Options = unknown,
  State = unknown,
  Action extends string = string,
  Event = unknown,
  UiStore = unknown,
> {
  game: Game<Options, State, Action, Event>
  accent: string
  title(): string
  /** One line on what the game is. */
  tagline(): string
  /** The name of a result of the game's `leaderboard`. */
  boardName(board: string): string
  botName(bot: string): string
  /** For ranked scores that are not plain points. */
  formatScore?(score: number): string
  /** The cabinet's screen while it is not chosen. The box is about 3 by 4. */
  poster: Painter
  lessons(options: Options): Lesson[]

  choices(options: Options, isPractice: boolean): Choice[]
  /** Choices that do not change the rules, such as the speed of animations. The first value is the default. */
  preferences?(): Choice[]
  /** What the setup screen offers on a first visit, where that is not the game's defaults. */
  initial?: Partial<Options>
  /** The options that only Practice offers, with their first values. */
  practice?: Partial<Options>
  /** The options of the shelf's demo. */
  demo?: Partial<Options>
  /** Whether the boards come from the seed, so that the setup screen should offer another. */
  isGenerated?(options: Options): boolean
  /** The choices that a friend needs, beside the seed, to get the same boards. */
  describeBoards?(options: Options): string
  /** Fills a box of any shape on the setup screen. */
  Preview(this: void, props: SetupProps<Options>): ReactNode
  /** More rows or buttons under the choices. */
  SetupExtras?(this: void, props: SetupProps<Options>): ReactNode
  /** The end of a seat's row on the setup screen, such as a choice of colour. */
  SeatExtras?(this: void, props: SetupProps<Options> & { seat: number }): ReactNode
  /** For games with several seats. */
  seatHue?(options: Options, seat: number): Hue
  /** Screens of the game's own, such as an editor. */
  pages?: Record<string, { Page(this: void, props: PageProps<Options>): ReactNode }>
  /** Takes a file that was dropped on the window. False if it is not of this game's kind. */
  openFile?(file: File): Promise<boolean>

  /** With none, the game is played with the buttons of its `Panel` and `Overlay`, like a menu. */
  controls?: { scheme: Scheme; act(input: SeatInput, state: State, seat: number): Action }
  /** A factor on the pace while there is nothing for people to do but watch. */
  hurry?(state: State, seats: readonly Seat[]): number
  /** The field's width over its height. With none, it fills the room that there is. */
  aspect(options: Options): number | undefined
  /** What the view and the HUD share, such as what is being pointed at. Each run gets its own. */
  createUiStore?(): UiStore
  createView(context: ViewContext<Options, UiStore>): View<State, Event>
  /** Beside the field: under the score in a solo game, and in its place in a game with several seats. */
  Panel(this: void, props: HudProps<Options, State, Action, UiStore>): ReactNode
  /** Exactly over the field: banners, and buttons on a board. */
  Overlay?(this: void, props: HudProps<Options, State, Action, UiStore>): ReactNode
  /** On the results screen, under the headline. */
  Summary?(this: void, props: RunProps<Options, State>): ReactNode
  /** What Enter does on the results screen; Play Again by default. */
  afterResults?: 'again' | 'setup'
}
