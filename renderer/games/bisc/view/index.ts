import { Sprite } from 'pixi.js'
import { lighten } from '#renderer/stage/paint.ts'
import type { View, ViewContext } from '#renderer/stage/view.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import { at } from '#shared/engine/basics.ts'
import type { Options } from '#shared/games/bisc/options.ts'
import type { Event, State } from '#shared/games/bisc/state.ts'
import { isRush, isStanding } from '#shared/games/bisc/turf.ts'
import { ACCENT } from '../sprites/looks.ts'
import { Announcer } from './announcer.ts'
import { Burn } from './burn.ts'
import { Feedback } from './feedback.ts'
import { LandLayer } from './land.ts'
import { Markers } from './markers.ts'
import { glideOf, headPoint, trailCorners, type Glide } from './motion.ts'
import { bakeFrame, buildScenery, type Scenery } from './scenery.ts'
import { ShareBar } from './share-bar.ts'
import { drawTrail } from './trails.ts'
import { Warnings } from './warnings.ts'

/** How long the last moment of a match is left on show. */
const ENDING_SECONDS = 2.2

export class BiscView implements View<State, Event> {
  private readonly scenery: Scenery
  private readonly frame = new Sprite()
  private readonly land: LandLayer
  private readonly bar: ShareBar
  private readonly markers: Markers
  private readonly warnings: Warnings
  private readonly announcer: Announcer
  private readonly feedback: Feedback
  /** What the frame was baked for. A generated arena arrives after the first `show`, and the rush gilds the border. */
  private framed: { marks: string; colour: string } | undefined
  private burns: Burn[] = []
  private secondsSinceRound = Infinity

  constructor(context: ViewContext<Options>) {
    this.scenery = buildScenery(context)
    const { grid, looks, pool } = this.scenery
    this.land = new LandLayer(context, grid, looks)
    this.bar = new ShareBar(this.scenery)
    this.markers = new Markers(this.scenery)
    this.warnings = new Warnings(this.scenery)
    this.announcer = new Announcer(this.scenery)
    this.feedback = new Feedback(this.scenery)
    context.root.addChild(this.frame, this.land.sprite, pool.container)
  }

  show(state: State): void {
    this.land.show(state)
    this.bar.show(state)
    this.warnings.show(state)
    this.burns = []
    this.secondsSinceRound = Infinity
  }

  tick(state: State, events: readonly Event[]): void {
    this.feedback.tick(state, events)
    this.warnings.tick(state)
    for (const event of events) {
      if (event.type === 'round-start') this.show(state)
      else if (event.type === 'capture') this.flood(event.seat, event.cells, event.trail)
      else if (event.type === 'back') this.flood(event.seat, event.cells, event.cells.slice(0, 1))
      else if (event.type === 'forfeit' && event.earner !== null)
        this.flood(event.earner, event.earned, event.earned.slice(0, 1))
      else if (event.type === 'out') this.showOut(state, event)
      else if (event.type === 'round-over') this.secondsSinceRound = 0
    }
  }

  draw(state: State, alpha: number, seconds: number): void {
    this.secondsSinceRound += seconds
    this.drawFrame(state)
    this.land.update(state.owners, seconds)
    this.scenery.pool.redraw(() => this.drawSprites(state, alpha, seconds))
  }

  isBusy(): boolean {
    return this.secondsSinceRound < ENDING_SECONDS
  }

  private drawFrame(state: State): void {
    const { framed, frame, scenery } = this
    const { marks } = state.terrain
    const colour = isRush(state) ? COLOURS.gold : ACCENT
    if (framed?.marks === marks && framed.colour === colour) return
    if (framed?.marks !== marks) this.land.show(state)
    const old = frame.texture
    frame.texture = bakeFrame(scenery, state.terrain, colour)
    if (framed) scenery.context.release(old)
    this.framed = { marks, colour }
  }

  private drawSprites(state: State, alpha: number, seconds: number): void {
    const { scenery } = this
    const { grid, pool, sprites } = scenery
    // The rules stop with the round, but the heads still finish their last step.
    const moving = Math.min(glideOf(state, alpha), this.secondsSinceRound * state.options.speed)
    const glide: Glide = (player) => (isStanding(state, player) ? 1 : moving)

    this.bar.draw(state, seconds)
    this.warnings.drawUnder(state, glide, seconds)
    state.players.forEach((_, seat) => drawTrail(scenery, seat, trailCorners(grid, state, seat, moving)))
    for (const burn of this.burns) burn.draw(seconds)
    this.burns = this.burns.filter((burn) => !burn.isDone)
    state.players.forEach((player, seat) => {
      // The eyes answer a press at once, before the head reaches the cell where it can turn.
      const gaze = player.turns[0]?.direction ?? player.heading
      if (!player.out) pool.centre(at(sprites, seat).heads[gaze], headPoint(grid, player, glide(player)))
    })
    this.markers.draw(state, alpha, glide)
    this.warnings.drawOver(state, glide)
    this.announcer.draw(state, alpha)
  }

  private showOut(state: State, event: Extract<Event, { type: 'out' }>): void {
    this.burns.push(new Burn(this.scenery, event, { ...at(state.players, event.seat) }, state.terrain))
    this.land.drain(event.seat, event.cell, state.owners)
  }

  private flood(seat: number, cells: readonly number[], from: readonly number[]): void {
    this.land.flood(cells, from, lighten(at(this.scenery.looks, seat).hue, 0.55))
  }
}
