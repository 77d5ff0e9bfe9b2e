import { CanvasSource, Sprite, Texture, type Container } from 'pixi.js'
import type { Point, Size } from '#shared/engine/basics.ts'
import { placed, type Pen } from './paint.ts'
import type { ViewContext } from './view.ts'

/** The textures of one view. They are painted on canvases, which outlive a lost WebGL context. */
export class Textures {
  static liveCount = 0
  private readonly baked = new Set<Texture>()

  bake(width: number, height: number, paint: (pen: Pen) => void): Texture {
    const canvas = document.createElement('canvas')
    canvas.width = Math.max(1, Math.ceil(width))
    canvas.height = Math.max(1, Math.ceil(height))
    const pen = canvas.getContext('2d')
    if (!pen) throw new Error(`Cannot paint a texture of ${canvas.width}×${canvas.height}`)
    paint(pen)
    const texture = new Texture({ source: new CanvasSource({ resource: canvas }) })
    this.baked.add(texture)
    Textures.liveCount++
    return texture
  }

  release(texture: Texture): void {
    if (!this.baked.delete(texture)) return
    texture.destroy(true)
    Textures.liveCount--
  }

  releaseAll(): void {
    for (const texture of this.baked) this.release(texture)
  }
}

export type Baker = Pick<ViewContext, 'bake' | 'release'>

/** A texture of a size in pixels, painted round its middle with the pen at a scale. */
export function bakeCentred(
  baker: Baker,
  { width, height }: Size,
  scale: number,
  paint: (pen: Pen) => void,
): Texture {
  return baker.bake(width, height, (pen) => placed(pen, width / 2, height / 2, scale, () => paint(pen)))
}

/** As `bakeCentred`, for art that reaches so far from the origin. The origin falls on a whole pixel. */
export function bakeAround(baker: Baker, reach: Point, scale: number, paint: (pen: Pen) => void): Texture {
  const size = { width: 2 * Math.ceil(reach.x * scale), height: 2 * Math.ceil(reach.y * scale) }
  return bakeCentred(baker, size, scale, paint)
}

export function addCentred(parent: Container, texture?: Texture): Sprite {
  return parent.addChild(new Sprite({ texture, anchor: 0.5 }))
}
