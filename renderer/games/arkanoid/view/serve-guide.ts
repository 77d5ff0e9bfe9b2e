import { Container, type Sprite, type Texture } from 'pixi.js'
import { fillCircle } from '#renderer/stage/paint.ts'
import { addCentred } from '#renderer/stage/textures.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import { range } from '#shared/engine/basics.ts'
import { BALL_SIZE, FIELD, PLATFORM } from '#shared/games/arkanoid/field.ts'
import { paintArrowhead } from '../sprites/pieces.ts'
import type { FieldCanvas } from './canvas.ts'

const DOTS = 6
const SPACING = 7
const STEPS_PER_SECOND = 2
const [LEFTMOST, RIGHTMOST] = [BALL_SIZE / 2, FIELD.width - BALL_SIZE / 2]

/** The two ways that a serve can go, as dotted lines that bounce off the walls. */
export class ServeGuide {
  readonly container = new Container()
  private readonly heads: Record<'left' | 'right', Texture>
  private readonly lines: { side: number; dots: Sprite[]; head: Sprite }[]
  private march = 0

  constructor(private readonly canvas: FieldCanvas) {
    const dot = canvas.bakeCentred(2, 2, (pen) => fillCircle(pen, 0, 0, 1.2, COLOURS.text))
    const head = (side: number): Texture =>
      canvas.bakeCentred(6, 6, (pen) => paintArrowhead(pen, 0, 0, side, COLOURS.text))
    this.heads = { left: head(-1), right: head(1) }
    this.lines = [-1, 1].map((side) => ({
      side,
      dots: range(DOTS).map(() => addCentred(this.container, dot)),
      head: addCentred(this.container),
    }))
  }

  draw(ballX: number, seconds: number): void {
    this.march = (this.march + seconds * STEPS_PER_SECOND) % 1
    for (const { side, dots, head } of this.lines) {
      dots.forEach((dot, index) => {
        this.placeAlong(dot, ballX, side, (index + this.march + 0.8) * SPACING)
        dot.alpha = (index + this.march + 0.5) / (DOTS + 0.5)
      })
      const heading = this.placeAlong(head, ballX, side, (DOTS + 1) * SPACING)
      head.texture = this.heads[heading < 0 ? 'left' : 'right']
    }
  }

  /** Returns the side that the line is heading for there. */
  private placeAlong(sprite: Sprite, fromX: number, side: number, rise: number): number {
    const straight = fromX + side * rise
    const wall = straight < LEFTMOST ? LEFTMOST : straight > RIGHTMOST ? RIGHTMOST : undefined
    this.canvas.place(
      sprite,
      wall === undefined ? straight : 2 * wall - straight,
      PLATFORM.y - BALL_SIZE / 2 - rise,
    )
    return wall === undefined ? side : -side
  }
}
