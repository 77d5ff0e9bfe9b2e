import { Sprite } from 'pixi.js'
import { addCentred } from '#renderer/stage/textures.ts'
import type { View, ViewContext } from '#renderer/stage/view.ts'
import { clamp, lerp } from '#shared/engine/basics.ts'
import { BALL_SIZE, FIELD, FRAMES_PER_SECOND, PLATFORM, SERVE_OFFSET } from '#shared/games/arkanoid/field.ts'
import { isFast } from '#shared/games/arkanoid/physics.ts'
import type { Ball, Event, State } from '#shared/games/arkanoid/state.ts'
import { GLOW, paintPlatform } from '../sprites/pieces.ts'
import { HORIZON_Y, skyOf } from '../sprites/scenery.ts'
import { FRAME, paintRails, paintShaft } from '../sprites/shaft.ts'
import { BallLayer, centreOf } from './ball.ts'
import { BrickLayer } from './bricks.ts'
import { FieldCanvas } from './canvas.ts'
import { Feedback } from './feedback.ts'
import { ServeGuide } from './serve-guide.ts'
import { Shards } from './shards.ts'

/** The results wait this long, so that the last moment is seen. */
const ENDING_SECONDS = 1.4
const RECOIL_SECONDS = 0.16
const RECOIL_DEPTH = 2.2

export class ArkanoidView implements View<State, Event> {
  private readonly canvas: FieldCanvas
  private readonly shaft = new Sprite()
  private readonly rails = new Sprite()
  private readonly bricks: BrickLayer
  private readonly shards: Shards
  private readonly guide: ServeGuide
  private readonly ball: BallLayer
  private readonly platform: Sprite
  private readonly feedback: Feedback
  private sky: string | undefined
  private level = 0
  private platformPath = { from: 0, to: 0 }
  private wasServing = false
  /** The rules stop at a missed ball; the view lets it fall on to the floor. */
  private falling: { ball: Ball; frames: number } | undefined
  private recoilLeft = 0
  private endingLeft = 0

  constructor(private readonly context: ViewContext) {
    const { root, hues } = context
    const canvas = (this.canvas = new FieldCanvas(context))
    this.bricks = new BrickLayer(canvas, hues)
    this.shards = new Shards(canvas, hues)
    this.guide = new ServeGuide(canvas)
    this.ball = new BallLayer(canvas, hues)
    this.feedback = new Feedback(context, canvas, this.shards)
    root.addChild(this.shaft, this.bricks.container, this.shards.container, this.rails, this.guide.container)
    const half = PLATFORM.width / 2
    const platform = canvas.bakeCentred(half + GLOW, 2 * GLOW, (pen) =>
      paintPlatform(pen, -half, 0, hues.green),
    )
    this.platform = addCentred(root, platform)
    root.addChild(this.ball.container)
  }

  show(state: State): void {
    this.level = state.level
    this.platformPath = { from: state.platform.x, to: state.platform.x }
    this.ball.jumpTo(state.ball)
    this.wasServing = state.phase === 'serving'
    this.falling = undefined
    this.endingLeft = 0
  }

  tick(state: State, events: readonly Event[]): void {
    const isServing = state.phase === 'serving'
    this.platformPath = { from: this.platformPath.to, to: state.platform.x }
    if (isServing !== this.wasServing) this.ball.jumpTo(state.ball)
    else if (!this.falling) this.ball.moveTo(state.ball)
    this.wasServing = isServing

    this.feedback.tick(state, events)
    for (const { type } of events) {
      if (type === 'platform' && !this.context.isMotionReduced) this.recoilLeft = RECOIL_SECONDS
      if (type === 'ball-lost') this.falling = { ball: { ...state.ball }, frames: 0 }
    }
    if (state.status !== 'GAME_ALIVE' && events.length > 0) this.endingLeft = ENDING_SECONDS
  }

  draw(state: State, alpha: number, seconds: number): void {
    const isAlive = state.status === 'GAME_ALIVE'
    this.followLevel(state.level)
    this.endingLeft -= seconds
    this.recoilLeft = Math.max(0, this.recoilLeft - seconds)
    this.bricks.draw(state.bricks, seconds)
    this.shards.draw(seconds)

    const platformX = lerp(this.platformPath.from, this.platformPath.to, isAlive ? alpha : 1)
    const dip = RECOIL_DEPTH * Math.sin((Math.PI * this.recoilLeft) / RECOIL_SECONDS)
    this.canvas.place(this.platform, platformX + PLATFORM.width / 2, PLATFORM.y + dip)

    const isServing = state.phase === 'serving'
    this.guide.container.visible = isServing
    if (isServing) {
      const waiting = { ...state.ball, x: platformX + SERVE_OFFSET }
      this.guide.draw(centreOf(waiting).x, this.context.isMotionReduced ? 0 : seconds)
      this.ball.jumpTo(waiting)
    }
    const ballAlpha = this.fall(seconds) ?? alpha
    this.ball.container.visible =
      isServing || (isAlive && state.phase === 'flying') || this.falling !== undefined
    this.ball.draw(ballAlpha, isFast(state.ball))
  }

  isBusy(): boolean {
    return this.endingLeft > 0
  }

  /** Moves a missed ball on, and returns how far it is into its frame. */
  private fall(seconds: number): number | undefined {
    if (!this.falling) return undefined
    const { ball } = this.falling
    for (
      this.falling.frames += seconds * FRAMES_PER_SECOND;
      this.falling.frames >= 1;
      this.falling.frames--
    ) {
      if (ball.y + BALL_SIZE >= HORIZON_Y) {
        this.feedback.explode(centreOf(ball))
        this.falling = undefined
        return undefined
      }
      ball.x = clamp(ball.x + ball.dx, 0, FIELD.width - BALL_SIZE)
      ball.y += Math.abs(ball.dy)
      this.ball.moveTo(ball)
    }
    return this.falling.frames
  }

  private followLevel(level: number): void {
    const { context, canvas } = this
    if (level !== this.level) {
      this.level = level
      if (!context.isMotionReduced) this.bricks.enter()
    }
    const sky = skyOf(level)
    if (sky === this.sky) return
    this.sky = sky
    const old = [this.shaft.texture, this.rails.texture]
    this.shaft.texture = canvas.bake(FRAME, (pen) => paintShaft(pen, sky))
    this.rails.texture = canvas.bake(FRAME, (pen) => paintRails(pen, sky))
    for (const texture of old) context.release(texture)
  }
}
