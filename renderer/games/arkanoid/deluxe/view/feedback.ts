import type { Sound } from '#renderer/audio/sound.ts'
import { formatNumber } from '#renderer/i18n/texts.ts'
import type { ViewContext } from '#renderer/stage/view.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import { at, lerp, type Point } from '#shared/engine/basics.ts'
import { FIELD } from '#shared/games/arkanoid/deluxe/field.ts'
import { MAX_MULTIPLIER } from '#shared/games/arkanoid/deluxe/scoring.ts'
import type { Event, State } from '#shared/games/arkanoid/deluxe/state.ts'
import { breakSound, SOUNDS as CLASSIC_SOUNDS } from '../../sounds.ts'
import { CAPSULE_SOUNDS, SOUNDS } from '../sounds.ts'
import { brickColour } from '../sprites/bricks.ts'
import { CAPSULE_LOOKS } from '../sprites/capsules.ts'
import { GUARDIAN_LOOKS } from '../sprites/guardians.ts'
import { SEAT_HUES } from '../sprites/pieces.ts'
import { lookOfWorld } from '../sprites/worlds.ts'
import { t } from '../texts.ts'
import { DYING_SECONDS } from './guardian.ts'
import type { Particles } from './particles.ts'

/** Many balls at once would otherwise stack one sound into a roar, and bury the bricks in figures. */
const TICKS_BETWEEN_SOUNDS = 4
const TICKS_BETWEEN_SCORES = 10
const FIREWORK_HUES = ['yellow', 'pink', 'cyan', 'green', 'orange', 'violet'] as const

function soundOf(state: State, event: Event): Sound {
  if (event.type === 'brick') return event.brick.hits > 0 ? CLASSIC_SOUNDS.crack : breakSound(event.combo)
  if (event.type === 'capsule-caught') return CAPSULE_SOUNDS[event.capsule.kind]
  if (event.type === 'level-began' && state.guardian) return SOUNDS.guardianComes
  if (event.type === 'level-cleared' && state.status === 'GAME_PASS') return CLASSIC_SOUNDS.won
  if (event.type === 'life-lost' && state.status === 'GAME_OVER') return CLASSIC_SOUNDS.gameOver
  return SOUNDS[event.type]
}

function placeOf(event: Event): Point | undefined {
  if ('place' in event) return event.place
  if ('capsule' in event) return event.capsule
  return 'brick' in event ? event.brick : undefined
}

/** The sound, sparks and rumble of each event. */
export class Feedback {
  private ticks = 0
  private scoredAt = -Infinity
  private readonly soundedAt = new Map<Event['type'], number>()

  constructor(
    private readonly context: ViewContext,
    private readonly particles: Particles,
    private readonly scale: number,
  ) {}

  tick(state: State, events: readonly Event[]): void {
    this.ticks++
    for (const event of events) {
      this.show(state, event)
      if (this.ticks - (this.soundedAt.get(event.type) ?? -Infinity) < TICKS_BETWEEN_SOUNDS) continue
      this.soundedAt.set(event.type, this.ticks)
      const place = placeOf(event)
      this.context.play(soundOf(state, event), place && place.x * this.scale)
    }
  }

  private show(state: State, event: Event): void {
    const { particles, context } = this
    const { hues } = context
    switch (event.type) {
      case 'brick':
        return this.onBrick(event)
      case 'wall':
        return particles.flash(event.place, lookOfWorld(state.world).accent, 34)
      case 'clang':
        return particles.sparks(event.place, COLOURS.text, 4, 24)
      case 'serve':
      case 'ball-recalled':
      case 'ball-caught':
        return particles.ring(event.place, event.type === 'serve' ? hues.blue : hues.violet, 32)
      case 'bounce':
        context.rumble(event.seat, 0.2, 0.06)
        return particles.sparks(event.place, hues[at(SEAT_HUES, event.seat)], 5, 34)
      case 'blast':
        this.jolt(state, 3, 0.5)
        return this.explode(event.place, hues.orange, 76)
      case 'portal':
        particles.ring(event.from, hues.pink, 44)
        return particles.sparks(event.to, hues.cyan, 10, 56)
      case 'lightning':
        particles.bolt(event.from, event.to, hues.cyan)
        return particles.flash(event.to, hues.cyan, 70)
      case 'capsule-caught':
        return this.onCapsule(event)
      case 'platform-hit':
        context.rumble(event.seat, 0.8, 0.2)
        return this.explode(event.place, hues.red, 50)
      case 'ball-fell':
        return this.explode(
          { x: event.place.x, y: FIELD.height },
          hues.blue,
          state.balls.length > 0 ? 36 : 120,
        )
      case 'life-lost':
        return this.jolt(state, 7, 0.9)
      case 'life-earned':
        return particles.words({ x: FIELD.width / 2, y: 490 }, t('life'), hues.pink, 26)
      case 'guardian-hit':
        this.jolt(state, 2.5, 0.5)
        particles.words(event.place, formatNumber(event.points), COLOURS.gold, 18)
        return this.explode(event.place, COLOURS.gold, 48)
      case 'guardian-angry':
        return this.explode(event.place, hues.red, 130)
      case 'guardian-beaten':
        return this.onBeaten(state, event.place)
      case 'level-cleared':
        return this.celebrate(state.guardian ? DYING_SECONDS : 0)
      default:
    }
  }

  private onBrick({ brick, cause, combo, points }: Extract<Event, { type: 'brick' }>): void {
    const { particles } = this
    const colour = brickColour(brick, this.context.hues)
    if (brick.hits > 0) return particles.sparks(brick, COLOURS.text, 6, 34)
    particles.shards(brick, colour, cause === 'blast' ? 3 : 6, cause === 'blast' ? 260 : 130)
    if (cause === 'blast') return
    particles.flash(brick, colour, 42)
    if (this.ticks - this.scoredAt < TICKS_BETWEEN_SCORES) return
    this.scoredAt = this.ticks
    particles.words(brick, formatNumber(points), combo >= MAX_MULTIPLIER ? COLOURS.gold : COLOURS.text, 15.5)
  }

  private onCapsule({ capsule, seat }: Extract<Event, { type: 'capsule-caught' }>): void {
    const colour = this.context.hues[CAPSULE_LOOKS[capsule.kind].hue]
    this.context.rumble(seat, 0.4, 0.1)
    this.particles.ring(capsule, colour, 64)
    this.particles.sparks(capsule, colour, 12, 70)
    if (capsule.kind !== 'life')
      this.particles.words({ x: capsule.x, y: capsule.y - 24 }, t(capsule.kind), colour, 18)
  }

  private onBeaten(state: State, { x, y }: Point): void {
    const { particles } = this
    const colour = state.guardian ? GUARDIAN_LOOKS[state.guardian.kind].colour : COLOURS.gold
    this.jolt(state, 8, 1)
    for (let blast = 0; blast < 4; blast++) {
      const place = { x: x + 44 * Math.sin(2.4 * blast), y: y + 36 * Math.cos(2.4 * blast) }
      particles.after((blast * DYING_SECONDS) / 4, () => this.explode(place, COLOURS.gold, 70))
    }
    particles.after(DYING_SECONDS - 0.05, () => {
      this.explode({ x, y }, colour, 170)
      particles.shards({ x, y }, colour, 24, 380)
    })
  }

  private celebrate(delay: number): void {
    FIREWORK_HUES.forEach((hue, index) => {
      const place = { x: FIELD.width * (0.12 + ((index * 0.47) % 0.78)), y: lerp(90, 300, Math.random()) }
      this.particles.after(delay + 0.05 + 0.22 * index, () => {
        this.particles.flash(place, this.context.hues[hue], 70, 0.5)
        this.particles.sparks(place, this.context.hues[hue], 30, 130)
      })
    })
  }

  private explode(place: Point, colour: string, radius: number): void {
    this.particles.flash(place, colour, radius, 0.35)
    this.particles.ring(place, colour, radius)
    this.particles.sparks(place, colour, Math.round(radius / 9), 1.2 * radius)
  }

  private jolt({ platforms }: State, pixels: number, strength: number): void {
    this.context.effects.shake(pixels * this.scale)
    platforms.forEach((_, seat) => this.context.rumble(seat, strength, strength / 3))
  }
}
