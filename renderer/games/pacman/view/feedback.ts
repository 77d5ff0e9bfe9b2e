import type { Sound } from '#renderer/audio/sound.ts'
import { formatNumber } from '#renderer/i18n/texts.ts'
import type { ViewContext } from '#renderer/stage/view.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import { at, type Point } from '#shared/engine/basics.ts'
import { centreOf, TICKS_PER_SECOND } from '#shared/games/pacman/actor.ts'
import { layoutOf } from '#shared/games/pacman/layout.ts'
import type { Event, State } from '#shared/games/pacman/state.ts'
import { INTERLUDE_LEVELS } from '#shared/games/pacman/step.ts'
import { INTERLUDE_BARS, pulse, SOUNDS, WARNING_SECONDS } from '../sounds.ts'
import { GHOST_HUES } from '../sprites/ghost.ts'
import { DOT_COLOUR, PAC_MAN_COLOUR } from '../sprites/pac-man.ts'
import { t } from '../texts.ts'
import type { Camera } from './camera.ts'
import { DEATH } from './figures.ts'
import type { Look } from './look.ts'

const PULSE_TICKS = 20

/** Which of its tune's three bars each second of an interlude plays. */
const BAR_ORDER = [0, 1, 0, 1, 2, 2, 2]

/** The sound, sparks and rumble of what happens. */
export class Feedback {
  constructor(
    readonly context: ViewContext,
    private readonly camera: Camera,
    private readonly look: Look,
  ) {}

  tick(state: State, events: readonly Event[]): void {
    for (const event of events) this.react(state, event)
    const { phase, phaseTicks } = state
    if (phase === 'playing' && phaseTicks % PULSE_TICKS === 1) this.beat(state)
    const secondsLeft = this.look.ticksLeft(state) / TICKS_PER_SECOND
    if (Number.isInteger(secondsLeft) && secondsLeft > 0 && secondsLeft <= WARNING_SECONDS)
      this.context.play(SOUNDS.clock)
    if (phase === 'interlude' && phaseTicks % TICKS_PER_SECOND === 0) this.playBar(state)
    if (phase === 'dying' && phaseTicks === DEATH.foldsAt) this.context.play(SOUNDS.fold)
    if (phase === 'dying' && phaseTicks === DEATH.popsAt) {
      this.context.play(SOUNDS.pop)
      this.sparkle(state.pacMan, PAC_MAN_COLOUR, 22)
    }
  }

  private react(state: State, event: Event): void {
    const { context } = this
    const { map } = layoutOf(state.maze)
    const seat = this.look.pacManSeat(state)
    switch (event.type) {
      case 'ready':
        this.ring(state.pacMan, PAC_MAN_COLOUR, 3)
        return context.play(event.isNewLevel ? SOUNDS.newLevel : SOUNDS.tryAgain)
      case 'dot':
        return context.play(at(SOUNDS.bites, state.dotsLeft % 2))
      case 'energizer':
        this.ring(centreOf(map, event.tile), DOT_COLOUR, 4)
        context.rumble(seat, 0.3, 0.15)
        return this.playAt(state.pacMan, SOUNDS.energizer)
      case 'ghost-eaten':
        this.sparkle(
          event.place,
          this.look.hasPlainGhosts ? context.hues.blue : context.hues[GHOST_HUES[event.ghost]],
          18,
        )
        // Only the regular game stops to show the points.
        if (state.phase !== 'frozen') this.say(event.place, formatNumber(event.points), context.hues.cyan)
        context.rumble(seat, 0.5, 0.15)
        return this.playAt(event.place, SOUNDS.ghostEaten)
      case 'ghost-revived':
        return context.play(SOUNDS.ghostRevived)
      case 'fruit-appeared':
        this.ring(event.place, COLOURS.good, 2)
        return this.playAt(event.place, SOUNDS.fruitAppeared)
      case 'fruit-eaten':
        this.sparkle(event.place, COLOURS.brand, 12)
        this.say(event.place, formatNumber(event.points), context.hues.pink)
        return this.playAt(event.place, SOUNDS.fruitEaten)
      case 'extra-life':
        this.say({ x: state.pacMan.x, y: state.pacMan.y - 12 }, t('extraLife'), COLOURS.good)
        return context.play(SOUNDS.extraLife)
      case 'caught':
        context.effects.shake(this.camera.scale * 1.5)
        context.rumble(seat, 1, 0.4)
        return this.playAt(state.pacMan, SOUNDS.caught)
      case 'cleared':
        this.sparkle(state.pacMan, DOT_COLOUR, 30)
        return context.play(SOUNDS.cleared)
      case 'game-over':
        return context.play(this.look.endSound)
      default:
        this.look.react?.(this, state, event)
    }
  }

  private beat(state: State): void {
    const hunt = state.ghosts.some((ghost) => ghost.isBlue) ? 'hunting' : 'hunted'
    const mood = state.ghosts.some((ghost) => ghost.mode === 'eaten') ? 'eyes' : hunt
    this.context.play(pulse(mood, Math.floor(state.phaseTicks / PULSE_TICKS), this.look.urgency(state)))
  }

  private playBar({ level, phaseTicks }: State): void {
    const bar = BAR_ORDER[phaseTicks / TICKS_PER_SECOND]
    if (bar !== undefined) this.context.play(at(at(INTERLUDE_BARS, INTERLUDE_LEVELS.indexOf(level)), bar))
  }

  playAt(place: Point, sound: Sound): void {
    this.context.play(sound, this.camera.toCanvas(place)[0])
  }

  sparkle(place: Point, colour: string, count: number): void {
    const { camera } = this
    const burst = { colour, count, reach: camera.tilePixels * 2.6, size: camera.scale * 2.2 }
    this.context.effects.burst(...camera.toCanvas(place), burst)
  }

  ring(place: Point, colour: string, tiles: number): void {
    const { camera } = this
    this.context.effects.ring(...camera.toCanvas(place), { colour, radius: tiles * camera.tilePixels })
  }

  say(place: Point, text: string, colour: string): void {
    const { camera } = this
    this.context.effects.popup(...camera.toCanvas(place), { text, colour, size: camera.tilePixels * 0.85 })
  }
}
