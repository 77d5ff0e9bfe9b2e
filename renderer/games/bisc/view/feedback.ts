import { formatNumber } from '#renderer/i18n/texts.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import { at } from '#shared/engine/basics.ts'
import { isPerson } from '#shared/engine/seat.ts'
import { stepsLeft } from '#shared/games/bisc/outcome.ts'
import { cellOf, type Event, type State } from '#shared/games/bisc/state.ts'
import { soundOf, SOUNDS } from '../sounds.ts'
import type { Scenery } from './scenery.ts'

/** A capture of this share of the arena rumbles and pops as hard as any. */
const HUGE_CAPTURE = 0.1

/** The sound, numbers and rumble of each event. */
export class Feedback {
  constructor(private readonly scenery: Scenery) {}

  tick(state: State, events: readonly Event[]): void {
    for (const event of events) this.react(state, event)
  }

  private react(state: State, event: Event): void {
    const { context } = this.scenery
    const sound = soundOf(event, state, context.seats)
    if (sound) context.play(sound, this.xOf(state, event))
    if (event.type === 'round-over' && stepsLeft(state) === 0) context.play(SOUNDS.bell)
    if (event.type === 'capture') this.onCapture(state, event)
    else if (event.type === 'out') this.onOut(state, event)
    else if (event.type === 'forfeit') this.onForfeit(event)
    else if (event.type === 'back') this.onBack(state, event.seat)
    else if (event.type === 'gate') for (const cell of [event.from, event.to]) this.ring(event.seat, cell, 3)
    else if (event.type === 'rush' || (event.type === 'count' && event.seconds === 0))
      state.players.forEach((_, seat) => context.rumble(seat, 0.3, 0.1))
  }

  /** A player's sounds come from their head, which helps people who share a screen to tell them apart. */
  private xOf(state: State, event: Event): number | undefined {
    if (!('seat' in event)) return undefined
    return this.scenery.grid.centreOf(cellOf(state, at(state.players, event.seat))).x
  }

  private onCapture(state: State, { seat, cells }: Extract<Event, { type: 'capture' }>): void {
    const { context, grid, side } = this.scenery
    const weight = Math.min(1, cells.length / state.owners.length / HUGE_CAPTURE)
    context.rumble(seat, 0.15 + 0.45 * weight, 0.08 + 0.2 * weight)
    // A bot's small captures show no number, or the field would be full of them.
    if (cells.length === 0 || (weight < 0.1 && !isPerson(at(context.seats, seat)))) return
    const { x, y } = grid.middleOf(cells)
    const size = Math.round(side * (0.026 + 0.024 * weight))
    const text = `+${formatNumber(cells.length)}`
    context.effects.popup(x, y, { text, colour: COLOURS.text, size })
  }

  private onForfeit({ seat, lost, earned }: Extract<Event, { type: 'forfeit' }>): void {
    const { context, grid, side, looks } = this.scenery
    const popup = (cells: readonly number[], text: string, colour: string): void => {
      if (cells.length === 0) return
      const { x, y } = grid.middleOf(cells)
      context.effects.popup(x, y, { text, colour, size: Math.round(side * 0.04) })
    }
    popup(earned, `+${formatNumber(earned.length)}`, COLOURS.gold)
    popup(lost.slice(earned.length), `-${formatNumber(lost.length)}`, at(looks, seat).core)
  }

  private onBack(state: State, seat: number): void {
    this.ring(seat, cellOf(state, at(state.players, seat)), 10)
    this.scenery.context.rumble(seat, 0.3, 0.1)
  }

  private ring(seat: number, cell: number, heads: number): void {
    const { context, grid, looks, headRadius } = this.scenery
    const { x, y } = grid.centreOf(cell)
    context.effects.ring(x, y, { colour: at(looks, seat).bright, radius: heads * headRadius })
  }

  private onOut(state: State, { seat, fate }: Extract<Event, { type: 'out' }>): void {
    const { context } = this.scenery
    context.rumble(seat, 1, 0.5)
    if (fate.by !== null && !at(state.players, fate.by).out) context.rumble(fate.by, 0.5, 0.15)
  }
}
