import type { Sprite, Texture } from 'pixi.js'
import { SpritePool } from '#renderer/stage/sprite-pool.ts'
import type { Point } from '#shared/engine/basics.ts'
import type { Sprites } from '../sprites/index.ts'

/** A pool of sprites that are placed in the rules' pixels. */
export class Brush extends SpritePool {
  constructor(readonly sprites: Sprites) {
    super()
  }

  stamp(texture: Texture, { x, y }: Point): Sprite {
    const scale = this.sprites.pixelsPerUnit
    return this.put(texture, x * scale, y * scale)
  }

  line(from: Point, to: Point, colour: string, width: number): Sprite {
    const texture = this.sprites.stripe(colour, width)
    const sprite = this.stamp(texture, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 })
    const stretch = this.sprites.pixelsPerUnit / texture.width
    sprite.scale.set(Math.hypot(to.x - from.x, to.y - from.y) * stretch, 1)
    sprite.rotation = Math.atan2(to.y - from.y, to.x - from.x)
    return sprite
  }
}
