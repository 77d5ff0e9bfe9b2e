import { Sprite } from 'pixi.js'
import { formatNumber } from '#renderer/i18n/texts.ts'
import { lighten } from '#renderer/stage/paint.ts'
import type { View, ViewContext } from '#renderer/stage/view.ts'
import { COLOURS } from '#renderer/ui/tokens.ts'
import { at } from '#shared/engine/basics.ts'
import { isPerson } from '#shared/engine/seat.ts'
import type { Options } from '#shared/games/bisc/options.ts'
import type { Event, State } from '#shared/games/bisc/state.ts'
import { soundOf } from '../sounds.ts'
import { Burn } from './burn.ts'
import { Countdown } from './countdown.ts'
import { LandLayer } from './land.ts'
import { glideOf, headPoint, trailCorners } from './motion.ts'
import { bakeFrame, buildScenery, type Scenery } from './scenery.ts'
import { ShareBar } from './share-bar.ts'
import { drawTrail } from './trails.ts'

/** How long the last moment of a match is left on show. */
const ENDING_SECONDS = 2.2

/** A capture of this share of the arena rumbles and pops as hard as any. */
const HUGE_CAPTURE = 0.1

export class BiscView implements View<State, Event> {
  private readonly scenery: Scenery
  private readonly land: LandLayer
  private readonly bar: ShareBar
  private readonly countdown: Countdown
  private burns: Burn[] = []
  private secondsSinceRound = Infinity

  constructor(private readonly context: ViewContext<Options>) {
    this.scenery = buildScenery(context)
    const { grid, looks, pool } = this.scenery
    this.land = new LandLayer(context, grid, looks)
    this.bar = new ShareBar(this.scenery)
    this.countdown = new Countdown(this.scenery)
    context.root.addChild(new Sprite(bakeFrame(this.scenery)), this.land.sprite, pool.container)
  }

  show(state: State): void {
    this.land.show(state.owners)
    this.bar.show(state)
    this.burns = []
    this.secondsSinceRound = Infinity
  }

  tick(state: State, events: readonly Event[]): void {
    for (const event of events) {
      const sound = soundOf(event, state, this.context.seats)
      if (sound) this.context.play(sound)
      if (event.type === 'round-start') this.show(state)
      else if (event.type === 'capture') this.showCapture(state, event)
      else if (event.type === 'out') this.showOut(state, event)
      else if (event.type === 'round-over') this.secondsSinceRound = 0
      else if (event.type === 'count' && event.seconds === 0)
        state.players.forEach((_, seat) => this.context.rumble(seat, 0.3, 0.1))
    }
  }

  draw(state: State, share: number, seconds: number): void {
    this.secondsSinceRound += seconds
    this.land.update(state.owners, seconds)
    this.scenery.pool.redraw(() => this.drawSprites(state, share, seconds))
  }

  isBusy(): boolean {
    return this.secondsSinceRound < ENDING_SECONDS
  }

  private drawSprites(state: State, share: number, seconds: number): void {
    const { scenery } = this
    const { grid, pool, sprites } = scenery
    // The rules stop with the round, but the heads still finish their last step.
    const glide = Math.min(glideOf(state, share), this.secondsSinceRound * state.options.speed)

    this.bar.draw(state, seconds)
    state.players.forEach((_, seat) => drawTrail(scenery, seat, trailCorners(grid, state, seat, glide)))
    for (const burn of this.burns) burn.draw(seconds)
    this.burns = this.burns.filter((burn) => !burn.isDone)
    state.players.forEach((player, seat) => {
      // The eyes answer a press at once, before the head reaches the cell where it can turn.
      const gaze = player.turns[0]?.direction ?? player.heading
      if (!player.out) pool.centre(at(sprites, seat).heads[gaze], headPoint(grid, player, glide))
    })
    this.countdown.draw(state, share, glide)
  }

  private showCapture(state: State, { seat, cells, trail }: Extract<Event, { type: 'capture' }>): void {
    const { grid, looks, side } = this.scenery
    const { hue } = at(looks, seat)
    const weight = Math.min(1, cells.length / state.owners.length / HUGE_CAPTURE)
    this.land.flood(cells, trail, lighten(hue, 0.55))
    this.context.rumble(seat, 0.15 + 0.45 * weight, 0.08 + 0.2 * weight)
    // A bot's nibbles would bury the field in numbers.
    if (cells.length === 0 || (weight < 0.1 && !isPerson(at(this.context.seats, seat)))) return
    const { x, y } = grid.middleOf(cells)
    const size = Math.round(side * (0.026 + 0.024 * weight))
    const text = `+${formatNumber(cells.length)}`
    this.context.effects.popup(x, y, { text, colour: COLOURS.text, size })
  }

  private showOut(state: State, event: Extract<Event, { type: 'out' }>): void {
    const { seat, fate, cell } = event
    this.burns.push(new Burn(this.scenery, event, at(state.players, seat)))
    this.land.drain(seat, cell)
    this.context.rumble(seat, 1, 0.5)
    if (fate.by !== null && !at(state.players, fate.by).out) this.context.rumble(fate.by, 0.5, 0.15)
  }
}
