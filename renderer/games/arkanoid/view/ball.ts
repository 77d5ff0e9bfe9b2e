import { Container, type Sprite, type Texture } from 'pixi.js'
import { fillCircle, mix } from '#renderer/stage/paint.ts'
import { addCentred } from '#renderer/stage/textures.ts'
import { at, lerp, range, type Point } from '#shared/engine/basics.ts'
import { BALL_SIZE } from '#shared/games/arkanoid/field.ts'
import type { Ball } from '#shared/games/arkanoid/state.ts'
import { GLOW, paintBall, type Hues } from '../sprites/pieces.ts'
import type { FieldCanvas } from './canvas.ts'

const TRAIL_FRAMES = 5
const TRAIL_DOTS = 30
const DOT_RADIUS = 3

interface Look {
  ball: Texture
  /** From the ball backwards. */
  trail: Texture[]
}

export function centreOf(ball: Point): Point {
  return { x: ball.x + BALL_SIZE / 2, y: ball.y + BALL_SIZE / 2 }
}

/** The ball and its trail, drawn between the places where the rules have had it. */
export class BallLayer {
  readonly container = new Container()
  private readonly dots = range(TRAIL_DOTS).map(() => addCentred(this.container))
  private readonly ball = addCentred(this.container)
  private readonly looks: Record<'slow' | 'fast', Look>
  /** Newest first. */
  private path: Point[] = []

  constructor(
    private readonly canvas: FieldCanvas,
    hues: Hues,
  ) {
    const reach = BALL_SIZE / 2 + GLOW
    const look = (isFast: boolean, head: string, tail: string): Look => ({
      ball: canvas.bakeCentred(reach, reach, (pen) => paintBall(pen, 0, 0, isFast, hues)),
      trail: [0, 0.35, 0.7, 1].map((fraction) =>
        canvas.bakeCentred(DOT_RADIUS, DOT_RADIUS, (pen) =>
          fillCircle(pen, 0, 0, DOT_RADIUS, mix(head, tail, fraction)),
        ),
      ),
    })
    this.looks = { slow: look(false, hues.blue, hues.violet), fast: look(true, hues.yellow, hues.red) }
  }

  jumpTo(ball: Ball): void {
    this.path = [centreOf(ball)]
  }

  moveTo(ball: Ball): void {
    this.path = [centreOf(ball), ...this.path.slice(0, TRAIL_FRAMES + 1)]
  }

  draw(alpha: number, isFast: boolean): void {
    const look = this.looks[isFast ? 'fast' : 'slow']
    this.ball.texture = look.ball
    this.placeBehind(this.ball, 1 - alpha)
    this.dots.forEach((dot, index) => {
      // The oldest dot is the first child, and so lies under the others.
      const age = 1 - (index + 0.5) / TRAIL_DOTS
      const frames = 1 - alpha + age * TRAIL_FRAMES
      dot.visible = frames < this.path.length - 1
      dot.texture = at(look.trail, Math.floor(age * look.trail.length))
      dot.alpha = (isFast ? 0.75 : 0.4) * (1 - age)
      dot.scale.set((isFast ? 1.15 : 0.9) * (1 - 0.7 * age))
      this.placeBehind(dot, frames)
    })
  }

  private placeBehind(sprite: Sprite, frames: number): void {
    const pointAt = (index: number): Point => at(this.path, Math.min(index, this.path.length - 1))
    const whole = Math.floor(frames)
    const [newer, older] = [pointAt(whole), pointAt(whole + 1)]
    this.canvas.place(sprite, lerp(newer.x, older.x, frames - whole), lerp(newer.y, older.y, frames - whole))
  }
}
