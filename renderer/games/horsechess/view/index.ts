import type { View, ViewContext } from '#renderer/stage/view.ts'
import { isPerson } from '#shared/engine/seat.ts'
import { seatColours, type Options } from '#shared/games/horsechess/options.ts'
import type { Rules } from '#shared/games/horsechess/rules.ts'
import type { Event, State } from '#shared/games/horsechess/state.ts'
import { aimedUse, copyOf, isPersonsTurn, withEvent, type UiStore } from '../hud/ui-store.ts'
import { animationRate } from '../setup/choices.ts'
import { paintBoard } from '../sprites/board.ts'
import { BOARD_SIZE } from '../sprites/layout.ts'
import { Beats } from './beats.ts'
import { Choreography } from './choreography.ts'
import { Easel } from './easel.ts'
import { Feedback } from './feedback.ts'
import { Guides } from './guides.ts'
import { Herd } from './herd.ts'
import { Trays } from './trays.ts'

const DEMO_RATE = 2
/** For machines that play on for their places after every person has finished. */
const HURRIED_RATE = 8

export class HorseChessView implements View<State, Event> {
  private readonly easel: Easel
  private readonly guides: Guides
  private readonly herd: Herd
  private readonly trays: Trays
  private readonly feedback: Feedback
  private readonly beats = new Beats()
  private readonly stopFollowing: () => void
  /** A copy of the match, as far as it has been shown. */
  private shown: State | undefined
  private seconds = 0
  private rate = 1

  constructor(
    private readonly context: ViewContext<Options, UiStore>,
    { horses, dice }: Rules,
  ) {
    const colours = seatColours(context.options)
    const easel = (this.easel = new Easel(context))
    const board = easel.bake(BOARD_SIZE, (pen) => paintBoard(pen, context.hues, colours, horses))
    easel.put(easel.sprite(board), { x: 0, y: 0 })
    this.guides = new Guides(easel, colours, horses)
    this.herd = new Herd(easel, colours, horses)
    this.trays = new Trays(easel, colours, dice)
    this.feedback = new Feedback(easel, colours)
    context.root.addChild(this.guides.above)
    this.stopFollowing = context.uiStore.subscribe(() => this.showGuides())
  }

  show(state: State): void {
    this.beats.play([])
    // A view that is only made anew, say for a resize, leaves a person's choice as it is.
    if (this.shown) this.context.uiStore.setState({ aim: {} })
    this.settle(state)
  }

  tick(state: State, events: readonly Event[]): void {
    const { easel, herd, trays, feedback } = this
    const reveal = (event: Event): void => this.reveal(event)
    const choreography = new Choreography({ easel, herd, trays, feedback, reveal }, state)
    this.rate = this.rateNow()
    this.beats.play([...choreography.beats(events), { begin: () => this.settle(state) }])
    this.context.uiStore.setState({ shown: this.shown })
  }

  draw(_state: State, _share: number, seconds: number): void {
    this.seconds += seconds
    this.beats.advance(seconds * this.rate)
    this.guides.bob(this.seconds)
  }

  isBusy(): boolean {
    return this.beats.isPlaying
  }

  destroy(): void {
    this.stopFollowing()
    if (this.beats.isPlaying) this.context.uiStore.setState({ shown: undefined, aim: {} })
  }

  private rateNow(): number {
    const { purpose, seats } = this.context
    if (purpose === 'demo') return DEMO_RATE
    const people = seats.flatMap((seat, index) => (isPerson(seat) ? [index] : []))
    const areAllHome = people.length > 0 && people.every((seat) => this.shown?.finishers.includes(seat))
    return areAllHome ? HURRIED_RATE : animationRate()
  }

  private showGuides(): void {
    if (!this.shown) return
    const { shown, aim } = this.context.uiStore.getState()
    const isChoosing = !shown && isPersonsTurn(this.context, this.shown)
    const use = isChoosing ? aimedUse(this.shown, aim) : aim.chosen
    this.guides.show(this.shown, use, aim.horse)
  }

  private settle(state: State): void {
    this.shown = copyOf(state)
    this.herd.show(this.shown)
    this.trays.show(this.shown)
    this.context.uiStore.setState({ shown: undefined })
  }

  private reveal(event: Event): void {
    if (!this.shown) return
    this.shown = withEvent(this.shown, event)
    this.trays.show(this.shown)
    this.context.uiStore.setState({ shown: this.shown })
  }
}
