import type { Container, Sprite, Texture } from 'pixi.js'
import type { Pen } from '#renderer/stage/paint.ts'
import { addCentred, bakeAround } from '#renderer/stage/textures.ts'
import type { ViewContext } from '#renderer/stage/view.ts'
import type { Point } from '#shared/engine/basics.ts'
import type { Options } from '#shared/games/horsechess/options.ts'
import type { UiStore } from '../hud/ui-store.ts'
import { BOARD_SIZE } from '../sprites/layout.ts'

/** Turns the board's units into the canvas's pixels, for all parts of the view. */
export class Easel {
  /** Pixels to a square. */
  readonly unit: number

  constructor(readonly context: ViewContext<Options, UiStore>) {
    this.unit = Math.min(context.width, context.height) / BOARD_SIZE
  }

  pixels({ x, y }: Point): [x: number, y: number] {
    return [this.context.width / 2 + x * this.unit, this.context.height / 2 + y * this.unit]
  }

  /** A picture that is `size` squares across, drawn round its middle. */
  bake(size: number, draw: (pen: Pen) => void): Texture {
    return bakeAround(this.context, { x: size / 2, y: size / 2 }, this.unit, draw)
  }

  sprite(texture?: Texture, parent: Container = this.context.root): Sprite {
    return addCentred(parent, texture)
  }

  /** Shows a sprite at a point, on whole pixels so that it is sharp. With no point, hides it. */
  put(sprite: Sprite, point: Point | undefined): void {
    sprite.visible = point !== undefined
    if (!point) return
    const [x, y] = this.pixels(point)
    sprite.position.set(Math.round(x), Math.round(y))
  }
}
