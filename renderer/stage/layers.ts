import { Container, Graphics } from 'pixi.js'
import type { Point, Size } from '#shared/engine/basics.ts'
import { EffectsLayer } from './effects.ts'
import { smallestText } from './paint.ts'
import { Textures } from './textures.ts'
import type { Part, Surface } from './view.ts'

/** Owns a view's surface: its sprites, the effects above them, and its textures. */
export class Layers implements Part {
  readonly container = new Container()
  readonly surface: Surface
  private readonly textures = new Textures()
  private readonly effects: EffectsLayer
  private parts: Layers[] = []

  constructor(
    { width, height }: Size,
    private readonly isMotionReduced: boolean,
  ) {
    const root = new Container()
    this.effects = new EffectsLayer(this.textures, {
      width,
      root,
      smallestText: smallestText(),
      isMotionReduced,
    })
    this.container.addChild(root, this.effects.container)
    this.surface = {
      root,
      width,
      height,
      effects: this.effects,
      bake: (...picture) => this.textures.bake(...picture),
      release: (texture) => this.textures.release(texture),
      divide: (box) => this.divide(box),
    }
  }

  /** With Infinity, every effect ends. */
  updateEffects(seconds: number): void {
    this.effects.update(seconds)
    for (const part of this.parts) if (!part.container.destroyed) part.updateEffects(seconds)
  }

  destroy(): void {
    for (const part of this.parts) part.destroy()
    if (!this.container.destroyed) this.container.destroy({ children: true })
    this.textures.releaseAll()
  }

  private divide(box: Point & Size): Layers {
    const part = new Layers(box, this.isMotionReduced)
    const { container } = part
    container.position.set(box.x, box.y)
    container.mask = container.addChild(new Graphics().rect(0, 0, box.width, box.height).fill())
    this.surface.root.addChild(container)
    this.parts = [...this.parts.filter((other) => !other.container.destroyed), part]
    return part
  }
}
