import type { Texture } from 'pixi.js'
import type { Area } from './outline.ts'
import { SpritePool } from './sprite-pool.ts'

/** The dots of a maze, or of the part of it that is in view. Its origin is the maze's top left corner. */
export class DotLayer extends SpritePool {
  constructor(
    private readonly texture: Texture,
    private readonly tilePixels: number,
  ) {
    super()
  }

  /** Cheap enough to call whenever a dot is eaten or the area changes. */
  show(area: Area, hasDot: (x: number, y: number) => boolean): void {
    const { texture, tilePixels } = this
    this.redraw(() => {
      for (let y = area.y; y < area.y + area.height; y++) {
        for (let x = area.x; x < area.x + area.width; x++) {
          if (hasDot(x, y)) this.put(texture, (x + 0.5) * tilePixels, (y + 0.5) * tilePixels)
        }
      }
    })
  }
}
