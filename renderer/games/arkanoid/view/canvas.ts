import type { Sprite, Texture } from 'pixi.js'
import { placed, type Box, type Pen } from '#renderer/stage/paint.ts'
import { bakeAround } from '#renderer/stage/textures.ts'
import type { ViewContext } from '#renderer/stage/view.ts'
import { FRAME } from '../sprites/shaft.ts'

/** Turns the field's units into the canvas's pixels. */
export class FieldCanvas {
  readonly scale: number

  constructor(private readonly context: ViewContext) {
    // The canvas is rounded to whole pixels. A sliver off the rails shows less than a gap would.
    this.scale = Math.max(context.width / FRAME.width, context.height / FRAME.height)
  }

  x(fieldX: number): number {
    return (fieldX - FRAME.x) * this.scale
  }

  y(fieldY: number): number {
    return (fieldY - FRAME.y) * this.scale
  }

  /** Paints what lies in a box of the field. */
  bake(box: Box, paint: (pen: Pen) => void): Texture {
    const { scale } = this
    return this.context.bake(box.width * scale, box.height * scale, (pen) =>
      placed(pen, -box.x * scale, -box.y * scale, scale, () => paint(pen)),
    )
  }

  /** Paints around the origin, for a sprite from `addCentred`. */
  bakeCentred(reachX: number, reachY: number, paint: (pen: Pen) => void): Texture {
    return bakeAround(this.context, { x: reachX, y: reachY }, this.scale, paint)
  }

  place(sprite: Sprite, x: number, y: number): void {
    sprite.position.set(this.x(x), this.y(y))
  }
}
