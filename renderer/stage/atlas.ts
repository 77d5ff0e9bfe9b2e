import type { Texture } from 'pixi.js'
import type { Pen } from '#renderer/stage/paint.ts'
import { bakeCentred, type Baker } from './textures.ts'

/** Small pictures by name, each baked when it is first shown. They are painted round the origin, in a game's units. */
export class Atlas {
  private readonly textures = new Map<string, Texture>()

  constructor(
    private readonly context: Baker,
    readonly pixelsPerUnit: number,
  ) {}

  /** `size` is a square's side, or a width and a height. */
  get(name: string, size: number | readonly [number, number], paint: (pen: Pen) => void): Texture {
    const known = this.textures.get(name)
    if (known) return known
    const toPixels = (units: number): number => Math.ceil(units * this.pixelsPerUnit)
    const width = toPixels(typeof size === 'number' ? size : size[0])
    const height = toPixels(typeof size === 'number' ? size : size[1])
    const texture = bakeCentred(this.context, { width, height }, this.pixelsPerUnit, paint)
    this.textures.set(name, texture)
    return texture
  }

  /** For an atlas that is done with before its view is. */
  releaseAll(): void {
    for (const texture of this.textures.values()) this.context.release(texture)
    this.textures.clear()
  }
}
