import { Container } from 'pixi.js'
import type { View, ViewContext } from '#renderer/stage/view.ts'
import { TICKS_PER_SECOND } from '#shared/games/pacman/actor.ts'
import type { Options } from '#shared/games/pacman/options.ts'
import type { Event, State } from '#shared/games/pacman/state.ts'
import { PHASE_TICKS } from '#shared/games/pacman/step.ts'
import { Sprites } from '../sprites/index.ts'
import { Camera } from './camera.ts'
import { Feedback } from './feedback.ts'
import { Figures } from './figures.ts'
import { GhostMinds } from './ghost-minds.ts'
import { Theatre } from './interludes/theatre.ts'
import type { Look, Markers } from './look.ts'
import { Minimap } from './minimap.ts'
import { glide, placesOf, type Places } from './motion.ts'
import type { Scenery } from './scenery.ts'

const FADE_TICKS = 20
const FLASHES_PER_SECOND = 2
const GAME_OVER_SECONDS = 0.8

/** A new maze fades in, and a cleared one out. */
function opacityOf({ phase, phaseTicks, dotsSinceDeath }: State): number {
  if (phase === 'cleared') return Math.min(1, (PHASE_TICKS.cleared - phaseTicks) / FADE_TICKS)
  return phase === 'ready' && dotsSinceDeath === null ? Math.min(1, 0.3 + phaseTicks / FADE_TICKS) : 1
}

export class PacManView implements View<State, Event> {
  private readonly world = new Container()
  private readonly camera: Camera
  private readonly sprites: Sprites
  private readonly figures: Figures
  private readonly markers: Markers | undefined
  private readonly minds: GhostMinds | undefined
  private readonly minimap: Minimap | undefined
  private readonly theatre: Theatre
  private readonly feedback: Feedback
  private scenery: Scenery | undefined
  private glided: { from: Places; to: Places } | undefined
  private seconds = 0
  private busyUntil = 0

  constructor(
    private readonly context: ViewContext<Options>,
    private readonly look: Look,
  ) {
    this.camera = new Camera(context, look.size(context.options))
    this.sprites = new Sprites(context, this.camera.scale)
    this.figures = new Figures(this.sprites, this.camera, look)
    this.theatre = new Theatre(context)
    this.feedback = new Feedback(context, this.camera, look)
    this.markers = look.createMarkers?.(this.sprites, context.seats)
    this.world.addChild(this.figures.container)
    if (this.markers) this.world.addChild(this.markers.container)
    context.root.addChild(this.world, this.theatre.container)
    if (context.options.overlay) {
      this.minds = new GhostMinds(this.sprites)
      this.world.addChildAt(this.minds.container, 0)
    }
    if (this.camera.isFollowing) {
      this.minimap = new Minimap(context, this.camera)
      this.camera.rightMargin = this.minimap.outerWidth
      context.root.addChild(this.minimap.container)
    }
  }

  show(state: State): void {
    if (!this.scenery?.isFor(state)) {
      this.scenery?.destroy()
      this.scenery = this.look.createScenery(this.context, this.camera, this.sprites, state)
      this.world.addChildAt(this.scenery.container, 0)
    }
    const places = placesOf(state)
    this.glided = { from: places, to: places }
    this.camera.follow(places.pacMan, Infinity)
    this.scenery.forget()
  }

  tick(state: State, events: readonly Event[]): void {
    if (!this.scenery?.isFor(state) || (state.phase === 'ready' && state.phaseTicks === 0)) this.show(state)
    const to = placesOf(state)
    this.glided = { from: this.glided?.to ?? to, to }
    this.feedback.tick(state, events)
    if (events.some(({ type }) => type === 'game-over')) this.busyUntil = this.seconds + GAME_OVER_SECONDS
  }

  draw(state: State, alpha: number, seconds: number): void {
    this.seconds += seconds
    const isInMaze = state.phase !== 'interlude'
    this.world.visible = isInMaze
    if (this.minimap) this.minimap.container.visible = isInMaze
    this.theatre.draw(state, alpha)
    if (!isInMaze || !this.glided) return

    const places = glide(this.glided.from, this.glided.to, alpha)
    this.camera.follow(places.pacMan, seconds)
    this.world.position.copyFrom(this.camera.origin)
    this.world.alpha = opacityOf(state)
    this.scenery?.draw(state, this.whitenessOf(state))
    this.figures.draw(state, places, this.context.isMotionReduced ? 0 : this.seconds)
    this.markers?.draw(state, places)
    this.minds?.draw(state, places)
    this.minimap?.draw(state, places)
  }

  isBusy(): boolean {
    return this.seconds < this.busyUntil
  }

  /** A cleared maze glows white and back; with reduced motion, it just turns white. */
  private whitenessOf({ phase, phaseTicks }: State): number {
    if (phase !== 'cleared') return 0
    const seconds = phaseTicks / TICKS_PER_SECOND
    return this.context.isMotionReduced
      ? Math.min(1, seconds)
      : Math.sin(Math.PI * FLASHES_PER_SECOND * seconds) ** 2
  }
}
