import { Container, type Sprite, type Texture } from 'pixi.js'
import type { Point } from '#shared/engine/basics.ts'
import type { Box } from './paint.ts'
import { addCentred } from './textures.ts'

/** Sprites for a picture that is described afresh each time, back to front. */
export class SpritePool {
  readonly container = new Container()
  private readonly pooled: Sprite[] = []
  private used = 0

  /** Shows what `describe` puts, and nothing else. */
  redraw(describe: () => void): void {
    this.used = 0
    describe()
    for (const sprite of this.pooled.slice(this.used)) sprite.visible = false
  }

  /** Centred on a point. Its corner lands on a whole pixel, which is both sharper and faster. */
  put(texture: Texture, x: number, y: number): Sprite {
    const [halfWidth, halfHeight] = [texture.width / 2, texture.height / 2]
    const sprite = this.take(
      texture,
      Math.round(x - halfWidth) + halfWidth,
      Math.round(y - halfHeight) + halfHeight,
      1,
    )
    sprite.scale.set(1)
    return sprite
  }

  /** Centred exactly on a point, for what glides slowly or swells. */
  centre(texture: Texture, { x, y }: Point, scale = 1, alpha = 1): void {
    this.take(texture, x, y, alpha).scale.set(scale)
  }

  stretch(texture: Texture, { x, y, width, height }: Box, alpha = 1): void {
    const sprite = this.take(texture, x + width / 2, y + height / 2, alpha)
    sprite.scale.set(width / texture.width, height / texture.height)
  }

  private take(texture: Texture, x: number, y: number, alpha: number): Sprite {
    const sprite = (this.pooled[this.used++] ??= addCentred(this.container))
    sprite.texture = texture
    sprite.position.set(x, y)
    sprite.rotation = 0
    sprite.alpha = alpha
    sprite.visible = true
    return sprite
  }
}
