import { CanvasSource, Texture } from 'pixi.js'
import type { Pen } from './paint.ts'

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
