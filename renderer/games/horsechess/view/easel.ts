import { Sprite, type Container, type Texture } from 'pixi.js'
import { placed, type Pen } from '#renderer/stage/paint.ts'
import type { ViewContext } from '#renderer/stage/view.ts'
import type { Options } from '#shared/games/horsechess/options.ts'
import { BOARD_SIZE, type Point } from '../sprites/layout.ts'

/** Turns the board's units into the canvas's pixels, for all parts of the view. */
export class Easel {
  /** Pixels to a square. */
  readonly unit: number

  constructor(readonly context: ViewContext<Options>) {
    this.unit = Math.min(context.width, context.height) / BOARD_SIZE
  }

  pixels({ x, y }: Point): [x: number, y: number] {
    return [this.context.width / 2 + x * this.unit, this.context.height / 2 + y * this.unit]
  }

  /** A picture that is `size` squares across, drawn round its middle. */
  bake(size: number, draw: (pen: Pen) => void): Texture {
    const half = Math.ceil((size * this.unit) / 2)
    return this.context.bake(2 * half, 2 * half, (pen) => placed(pen, half, half, this.unit, () => draw(pen)))
  }

  sprite(texture?: Texture, parent: Container = this.context.root): Sprite {
    return parent.addChild(new Sprite({ texture, anchor: 0.5 }))
  }

  /** Shows a sprite at a point, on whole pixels so that it is sharp. With no point, hides it. */
  put(sprite: Sprite, point: Point | undefined): void {
    sprite.visible = point !== undefined
    if (!point) return
    const [x, y] = this.pixels(point)
    sprite.position.set(Math.round(x), Math.round(y))
  }
}
