import { Container, Sprite, type Texture } from 'pixi.js'
import type { Box } from '#renderer/stage/paint.ts'
import type { Point } from '../sprites/grid.ts'

/** Sprites that are laid out afresh on every frame, in the order of the calls. */
export class SpritePool {
  readonly container = new Container()
  private readonly sprites: Sprite[] = []
  private used = 0

  stretch(texture: Texture, { x, y, width, height }: Box, alpha = 1): void {
    const sprite = (this.sprites[this.used++] ??= this.container.addChild(new Sprite()))
    sprite.texture = texture
    sprite.position.set(x, y)
    sprite.scale.set(width / texture.width, height / texture.height)
    sprite.alpha = alpha
    sprite.visible = true
  }

  centre(texture: Texture, { x, y }: Point, scale = 1, alpha = 1): void {
    const width = texture.width * scale
    const height = texture.height * scale
    this.stretch(texture, { x: x - width / 2, y: y - height / 2, width, height }, alpha)
  }

  /** Hides those that this frame did not use. */
  finish(): void {
    for (const sprite of this.sprites.slice(this.used)) sprite.visible = false
    this.used = 0
  }
}
