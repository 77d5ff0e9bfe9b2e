import { formatNumber } from '#renderer/i18n/texts.ts'
import type { ViewContext } from '#renderer/stage/view.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import { at, type Point } from '#shared/engine/basics.ts'
import { centreOf, TICKS_PER_SECOND } from '#shared/games/pacman/actor.ts'
import { layoutOf } from '#shared/games/pacman/layout.ts'
import type { Event, State } from '#shared/games/pacman/state.ts'
import { INTERLUDE_LEVELS } from '#shared/games/pacman/step.ts'
import { INTERLUDE_BARS, pulse, SOUNDS } from '../sounds.ts'
import { GHOST_HUES } from '../sprites/ghost.ts'
import { DOT_COLOUR, PAC_MAN_COLOUR } from '../sprites/pac-man.ts'
import { t } from '../texts.ts'
import type { Camera } from './camera.ts'
import { DEATH } from './figures.ts'

const PULSE_TICKS = 20

/** Which of its tune's three bars each second of an interlude plays. */
const BAR_ORDER = [0, 1, 0, 1, 2, 2, 2]

/** The sound, sparks and rumble of what happens. */
export class Feedback {
  constructor(
    private readonly context: ViewContext,
    private readonly camera: Camera,
  ) {}

  tick(state: State, events: readonly Event[]): void {
    for (const event of events) this.react(state, event)
    const { phase, phaseTicks } = state
    if (phase === 'playing' && phaseTicks % PULSE_TICKS === 1) this.beat(state)
    if (phase === 'interlude' && phaseTicks % TICKS_PER_SECOND === 0) this.playBar(state)
    if (phase === 'dying' && phaseTicks === DEATH.foldsAt) this.context.play(SOUNDS.fold)
    if (phase === 'dying' && phaseTicks === DEATH.popsAt) {
      this.context.play(SOUNDS.pop)
      this.sparkle(state.pacMan, PAC_MAN_COLOUR, 22)
    }
  }

  private react(state: State, event: Event): void {
    const { context } = this
    const { map, fruit } = layoutOf(state.maze)
    switch (event.type) {
      case 'ready':
        this.ring(state.pacMan, PAC_MAN_COLOUR, 3)
        return context.play(event.isNewLevel ? SOUNDS.newLevel : SOUNDS.tryAgain)
      case 'dot':
        return context.play(at(SOUNDS.bites, state.dotsLeft % 2))
      case 'energizer':
        this.ring(centreOf(map, event.tile), DOT_COLOUR, 4)
        context.rumble(0, 0.3, 0.15)
        return context.play(SOUNDS.energizer)
      case 'ghost-eaten':
        this.sparkle(event.place, context.hues[GHOST_HUES[event.ghost]], 18)
        context.rumble(0, 0.5, 0.15)
        return context.play(SOUNDS.ghostEaten)
      case 'ghost-revived':
        return context.play(SOUNDS.ghostRevived)
      case 'fruit-appeared':
        this.ring(fruit, COLOURS.good, 2)
        return context.play(SOUNDS.fruitAppeared)
      case 'fruit-eaten':
        this.sparkle(fruit, COLOURS.brand, 12)
        this.say(fruit, formatNumber(event.points), context.hues.pink)
        return context.play(SOUNDS.fruitEaten)
      case 'extra-life':
        this.say({ x: state.pacMan.x, y: state.pacMan.y - 12 }, t('extraLife'), COLOURS.good)
        return context.play(SOUNDS.extraLife)
      case 'caught':
        context.effects.shake(this.camera.scale * 1.5)
        context.rumble(0, 1, 0.4)
        return context.play(SOUNDS.caught)
      case 'cleared':
        this.sparkle(state.pacMan, DOT_COLOUR, 30)
        return context.play(SOUNDS.cleared)
      case 'game-over':
        return context.play(SOUNDS.gameOver)
    }
  }

  private beat(state: State): void {
    const hunt = state.ghosts.some((ghost) => ghost.isBlue) ? 'hunting' : 'hunted'
    const mood = state.ghosts.some((ghost) => ghost.mode === 'eaten') ? 'eyes' : hunt
    const urgency = 1 - state.dotsLeft / layoutOf(state.maze).dots.length
    this.context.play(pulse(mood, Math.floor(state.phaseTicks / PULSE_TICKS), urgency))
  }

  private playBar({ level, phaseTicks }: State): void {
    const bar = BAR_ORDER[phaseTicks / TICKS_PER_SECOND]
    if (bar !== undefined) this.context.play(at(at(INTERLUDE_BARS, INTERLUDE_LEVELS.indexOf(level)), bar))
  }

  private sparkle(place: Point, colour: string, count: number): void {
    const { camera } = this
    const burst = { colour, count, reach: camera.tilePixels * 2.6, size: camera.scale * 2.2 }
    this.context.effects.burst(...camera.toCanvas(place), burst)
  }

  private ring(place: Point, colour: string, tiles: number): void {
    const { camera } = this
    this.context.effects.ring(...camera.toCanvas(place), { colour, radius: tiles * camera.tilePixels })
  }

  private say(place: Point, text: string, colour: string): void {
    const { camera } = this
    this.context.effects.popup(...camera.toCanvas(place), { text, colour, size: camera.tilePixels * 0.85 })
  }
}
