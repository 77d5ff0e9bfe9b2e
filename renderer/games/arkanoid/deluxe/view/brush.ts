import type { Sprite, Texture } from 'pixi.js'
import { Atlas } from '#renderer/stage/atlas.ts'
import { fillRounded, type Pen } from '#renderer/stage/paint.ts'
import { SpritePool } from '#renderer/stage/sprite-pool.ts'
import type { ViewContext } from '#renderer/stage/view.ts'
import type { Point } from '#shared/engine/basics.ts'
import { FIELD } from '#shared/games/arkanoid/deluxe/field.ts'
import { fillGlow, type Hues } from '../../sprites/pieces.ts'

const GLOW_RADIUS = 24

/** Describes a frame back to front, in the field's pixels. */
export class Brush {
  readonly pool = new SpritePool()
  readonly scale: number
  readonly hues: Hues
  readonly atlas: Atlas
  /** For what only one world needs. */
  readonly worldAtlas: Atlas

  constructor(context: ViewContext) {
    this.scale = Math.max(context.width / FIELD.width, context.height / FIELD.height)
    this.hues = context.hues
    this.atlas = new Atlas(context, this.scale)
    this.worldAtlas = new Atlas(context, this.scale)
  }

  put(texture: Texture, { x, y }: Point, size = 1, alpha = 1, rotation = 0): Sprite {
    const sprite = this.pool.put(texture, x * this.scale, y * this.scale)
    sprite.scale.set(size)
    sprite.alpha = alpha
    sprite.rotation = rotation
    return sprite
  }

  line(from: Point, to: Point, colour: string, width: number, alpha = 1): void {
    const paint = (pen: Pen): void => fillRounded(pen, { x: -9, y: -9, width: 18, height: 18 }, 0, colour)
    const texture = this.atlas.get(`line ${colour}`, 8, paint)
    const [across, down] = [to.x - from.x, to.y - from.y]
    const middle = { x: (from.x + across / 2) * this.scale, y: (from.y + down / 2) * this.scale }
    const sprite = this.put(texture, from, 1, alpha, Math.atan2(down, across))
    sprite.position.set(middle.x, middle.y)
    sprite.scale.set(
      (Math.hypot(across, down) * this.scale) / texture.width,
      (width * this.scale) / texture.height,
    )
  }

  glow(place: Point, colour: string, radius: number, alpha = 1): void {
    const paint = (pen: Pen): void => fillGlow(pen, 0, 0, GLOW_RADIUS, colour, 1)
    this.put(this.atlas.get(`glow ${colour}`, 2 * GLOW_RADIUS, paint), place, radius / GLOW_RADIUS, alpha)
  }
}
