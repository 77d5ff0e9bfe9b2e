import type { View, ViewContext } from '#renderer/stage/view.ts'
import type { Event, State } from '#shared/games/arkanoid/deluxe/state.ts'
import { Brush } from './brush.ts'
import { Feedback } from './feedback.ts'
import { GuardianLayer } from './guardian.ts'
import { Movers } from './movers.ts'
import { Particles } from './particles.ts'
import { Scenery } from './scenery.ts'

/** The results wait this long, so that the last moment is seen. */
const ENDING_SECONDS = { GAME_ALIVE: 0, GAME_OVER: 1.2, GAME_PASS: 2.4 }

export class DeluxeView implements View<State, Event> {
  private readonly brush: Brush
  private readonly scenery: Scenery
  private readonly guardian: GuardianLayer
  private readonly particles: Particles
  private readonly movers: Movers
  private readonly feedback: Feedback
  private level = 0
  private clock = 0
  private busyUntil = 0

  constructor(private readonly context: ViewContext) {
    const brush = (this.brush = new Brush(context))
    this.scenery = new Scenery(context, brush)
    this.guardian = new GuardianLayer(brush, context.isMotionReduced)
    this.particles = new Particles(brush, context.isMotionReduced)
    this.movers = new Movers(brush)
    this.feedback = new Feedback(context, this.particles, brush.scale)
    context.root.addChild(this.scenery.backdrop, brush.pool.container)
  }

  show(state: State): void {
    this.level = state.level
    this.busyUntil = 0
    this.guardian.show(state)
    this.movers.show(state)
    this.particles.clear()
  }

  tick(state: State, events: readonly Event[]): void {
    if (state.phase === 'loading') return
    this.followLevel(state)
    this.guardian.tick(state)
    this.movers.tick(state)
    this.feedback.tick(state, events)
    for (const event of events)
      if (event.type === 'bounce' && !this.context.isMotionReduced) this.movers.recoil(event.seat)
    if (events.length > 0) this.busyUntil = this.clock + ENDING_SECONDS[state.status]
  }

  draw(state: State, alpha: number, seconds: number): void {
    const glide = state.status === 'GAME_ALIVE' ? alpha : 1
    this.clock += seconds
    this.followLevel(state)
    this.brush.pool.redraw(() => {
      this.scenery.draw(state, this.context.isMotionReduced ? 0 : this.clock)
      this.guardian.draw(state, glide, seconds)
      this.particles.draw(seconds)
      this.movers.draw(state, glide, seconds)
    })
  }

  isBusy(): boolean {
    return this.clock < this.busyUntil
  }

  private followLevel(state: State): void {
    if (state.level === this.level) return
    this.show(state)
    this.scenery.enter(this.clock)
  }
}
