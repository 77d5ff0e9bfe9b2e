import { formatNumber } from '#renderer/i18n/texts.ts'
import type { ViewContext } from '#renderer/stage/view.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import type { Point } from '#shared/engine/basics.ts'
import { BRICK, FRAMES_PER_SECOND } from '#shared/games/arkanoid/field.ts'
import { SERVE_FRAMES } from '#shared/games/arkanoid/serve.ts'
import type { Event, Slice, State } from '#shared/games/arkanoid/state.ts'
import { breakSound, SOUNDS } from '../sounds.ts'
import { brickColour } from '../sprites/pieces.ts'
import { skyOf } from '../sprites/scenery.ts'
import { centreOf } from './ball.ts'
import type { FieldCanvas } from './canvas.ts'
import type { Shards } from './shards.ts'

const COUNTED_SECONDS = 3
const SLICE_SOUNDS = { none: SOUNDS.platform, fast: SOUNDS.fastSlice, back: SOUNDS.backSlice }

/** The sound, sparks and rumble of each event. */
export class Feedback {
  constructor(
    private readonly context: ViewContext,
    private readonly canvas: FieldCanvas,
    private readonly shards: Shards,
  ) {}

  tick(state: State, events: readonly Event[]): void {
    if (state.phase === 'serving') this.soundServeClock(state)
    const hits = events.filter((event) => event.type === 'brick')
    if (hits.length > 0) this.onBricks(hits)
    for (const event of events) this.react(state, event)
  }

  /** A missed ball has reached the floor. */
  explode(place: Point): void {
    const { context } = this
    this.sparks(place, context.hues.blue, 26, 55)
    this.sparks(place, COLOURS.text, 10, 30)
    this.ring(place, COLOURS.danger, 46)
    context.effects.shake(4 * this.canvas.scale)
    context.rumble(0, 0.9, 0.35)
  }

  private soundServeClock({ phaseFrames, bricks, levelSize }: State): void {
    if (phaseFrames === 1 && bricks.length === levelSize) this.context.play(SOUNDS.levelBegins)
    const framesLeft = SERVE_FRAMES - phaseFrames
    const isOnSecond =
      framesLeft % FRAMES_PER_SECOND === 0 && framesLeft <= COUNTED_SECONDS * FRAMES_PER_SECOND
    if (isOnSecond) this.context.play(SOUNDS.countdown)
  }

  private react(state: State, event: Event): void {
    const { context } = this
    const ball = centreOf(state.ball)
    if (event.type === 'platform') this.onPlatform(ball, event.slice)
    else if (event.type === 'wall') {
      context.play(event.side === 'top' ? SOUNDS.ceiling : SOUNDS.wall, this.canvas.x(ball.x))
      this.ring(ball, skyOf(state.level), 9)
    } else if (event.type === 'serve' || event.type === 'free-serve') {
      context.play(event.type === 'serve' ? SOUNDS.serve : SOUNDS.freeServe)
      this.ring(ball, context.hues.blue, 20)
    } else if (event.type === 'free-serve-offered') context.play(SOUNDS.freeServeOffered)
    else if (event.type === 'ball-lost') {
      context.play(SOUNDS.ballLost)
      if (state.status === 'GAME_OVER') context.play(SOUNDS.gameOver)
    } else if (event.type === 'level-cleared') {
      context.play(state.status === 'GAME_PASS' ? SOUNDS.won : SOUNDS.levelCleared)
      context.rumble(0, 0.5, 0.3)
      this.ring(ball, COLOURS.gold, 120)
      for (const colour of [COLOURS.gold, context.hues.green, context.hues.cyan])
        this.sparks(ball, colour, 22, 110)
    }
  }

  private onPlatform(ball: Point, slice: Slice): void {
    const { context } = this
    const { green, yellow, cyan } = context.hues
    context.play(SLICE_SOUNDS[slice], this.canvas.x(ball.x))
    context.rumble(0, slice === 'fast' ? 0.45 : 0.2, 0.06)
    this.sparks(ball, { none: green, fast: yellow, back: cyan }[slice], slice === 'none' ? 4 : 10, 18)
    if (slice === 'fast') this.ring(ball, yellow, 22)
  }

  /** The bricks of one frame share a sound and a score, which would only drown each other. */
  private onBricks(hits: readonly Extract<Event, { type: 'brick' }>[]): void {
    const { context, canvas } = this
    const last = hits.at(-1)
    if (!last) return
    const middleOf = ({ x, y }: Point): Point => ({ x: x + BRICK.width / 2, y: y + BRICK.height / 2 })
    for (const { brick, isBroken, isFast } of hits) {
      this.sparks(middleOf(brick), isBroken ? brickColour(brick.kind, context.hues) : COLOURS.text, 5, 20)
      if (isBroken && !context.isMotionReduced) this.shards.shatter(brick, isFast ? 110 : 65)
    }
    const { x, y } = middleOf(last.brick)
    context.play(hits.some(({ isBroken }) => isBroken) ? breakSound(last.combo) : SOUNDS.crack, canvas.x(x))
    if (hits.some(({ brick, isBroken }) => isBroken && brick.kind === 'hard')) {
      context.play(SOUNDS.smash, canvas.x(x))
      context.effects.shake(1.2 * canvas.scale)
      context.rumble(0, 0.5, 0.08)
    }
    context.effects.popup(canvas.x(x), canvas.y(y), {
      text: formatNumber(hits.reduce((sum, { points }) => sum + points, 0)),
      colour: last.isFast ? COLOURS.gold : COLOURS.text,
      size: Math.round(8.5 * canvas.scale),
    })
  }

  private sparks({ x, y }: Point, colour: string, count: number, reach: number): void {
    const { canvas } = this
    const burst = { colour, count, reach: reach * canvas.scale, size: 2.4 * canvas.scale }
    this.context.effects.burst(canvas.x(x), canvas.y(y), burst)
  }

  private ring({ x, y }: Point, colour: string, radius: number): void {
    const { canvas } = this
    this.context.effects.ring(canvas.x(x), canvas.y(y), { colour, radius: radius * canvas.scale })
  }
}
