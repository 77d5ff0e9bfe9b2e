import { Container, Sprite, type Texture } from 'pixi.js'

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
    const sprite = (this.pooled[this.used++] ??= this.container.addChild(new Sprite({ anchor: 0.5 })))
    const [halfWidth, halfHeight] = [texture.width / 2, texture.height / 2]
    sprite.texture = texture
    sprite.position.set(Math.round(x - halfWidth) + halfWidth, Math.round(y - halfHeight) + halfHeight)
    sprite.scale.set(1)
    sprite.rotation = 0
    sprite.alpha = 1
    sprite.visible = true
    return sprite
  }
}
