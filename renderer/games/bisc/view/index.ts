import { Sprite } from 'pixi.js'
import { lighten } from '#renderer/stage/paint.ts'
import type { View, ViewContext } from '#renderer/stage/view.ts'
import { at } from '#shared/engine/basics.ts'
import type { Options } from '#shared/games/bisc/options.ts'
import type { Event, State } from '#shared/games/bisc/state.ts'
import { Burn } from './burn.ts'
import { Countdown } from './countdown.ts'
import { Feedback } from './feedback.ts'
import { LandLayer } from './land.ts'
import { glideOf, headPoint, trailCorners } from './motion.ts'
import { bakeFrame, buildScenery, type Scenery } from './scenery.ts'
import { ShareBar } from './share-bar.ts'
import { drawTrail } from './trails.ts'

/** How long the last moment of a match is left on show. */
const ENDING_SECONDS = 2.2

export class BiscView implements View<State, Event> {
  private readonly scenery: Scenery
  private readonly land: LandLayer
  private readonly bar: ShareBar
  private readonly countdown: Countdown
  private readonly feedback: Feedback
  private burns: Burn[] = []
  private secondsSinceRound = Infinity

  constructor(context: ViewContext<Options>) {
    this.scenery = buildScenery(context)
    const { grid, looks, pool } = this.scenery
    this.land = new LandLayer(context, grid, looks)
    this.bar = new ShareBar(this.scenery)
    this.countdown = new Countdown(this.scenery)
    this.feedback = new Feedback(this.scenery)
    context.root.addChild(new Sprite(bakeFrame(this.scenery)), this.land.sprite, pool.container)
  }

  show(state: State): void {
    this.land.show(state.owners)
    this.bar.show(state)
    this.burns = []
    this.secondsSinceRound = Infinity
  }

  tick(state: State, events: readonly Event[]): void {
    this.feedback.tick(state, events)
    for (const event of events) {
      if (event.type === 'round-start') this.show(state)
      else if (event.type === 'capture') this.showCapture(event)
      else if (event.type === 'out') this.showOut(state, event)
      else if (event.type === 'round-over') this.secondsSinceRound = 0
    }
  }

  draw(state: State, alpha: number, seconds: number): void {
    this.secondsSinceRound += seconds
    this.land.update(state.owners, seconds)
    this.scenery.pool.redraw(() => this.drawSprites(state, alpha, seconds))
  }

  isBusy(): boolean {
    return this.secondsSinceRound < ENDING_SECONDS
  }

  private drawSprites(state: State, alpha: number, seconds: number): void {
    const { scenery } = this
    const { grid, pool, sprites } = scenery
    // The rules stop with the round, but the heads still finish their last step.
    const glide = Math.min(glideOf(state, alpha), this.secondsSinceRound * state.options.speed)

    this.bar.draw(state, seconds)
    state.players.forEach((_, seat) => drawTrail(scenery, seat, trailCorners(grid, state, seat, glide)))
    for (const burn of this.burns) burn.draw(seconds)
    this.burns = this.burns.filter((burn) => !burn.isDone)
    state.players.forEach((player, seat) => {
      // The eyes answer a press at once, before the head reaches the cell where it can turn.
      const gaze = player.turns[0]?.direction ?? player.heading
      if (!player.out) pool.centre(at(sprites, seat).heads[gaze], headPoint(grid, player, glide))
    })
    this.countdown.draw(state, alpha, glide)
  }

  private showOut(state: State, event: Extract<Event, { type: 'out' }>): void {
    this.burns.push(new Burn(this.scenery, event, at(state.players, event.seat)))
    this.land.drain(event.seat, event.cell)
  }

  private showCapture({ seat, cells, trail }: Extract<Event, { type: 'capture' }>): void {
    this.land.flood(cells, trail, lighten(at(this.scenery.looks, seat).hue, 0.55))
  }
}
