import { Rectangle, Texture } from 'pixi.js'
import { SpritePool } from '#renderer/stage/sprite-pool.ts'
import { Textures } from '#renderer/stage/textures.ts'
import { at, range } from '#shared/engine/basics.ts'
import type { Area } from './outline.ts'

/** One sprite shows the dots of this many tiles of a row. A sprite for each dot takes most of a frame's script. */
const STRIP_TILES = 7
const PATTERNS = 2 ** STRIP_TILES
const SHEET_COLUMNS = 4

/** A strip for every pattern of dots, a bit a tile, all cut from one sheet. */
function bakeStrips(textures: Textures, dot: Texture, tilePixels: number): Texture[] {
  const [width, height] = [Math.ceil(STRIP_TILES * tilePixels), dot.height + 2]
  const frames = range(PATTERNS).map(
    (pattern) =>
      new Rectangle(
        (pattern % SHEET_COLUMNS) * width,
        Math.floor(pattern / SHEET_COLUMNS) * height,
        width,
        height,
      ),
  )
  const { source } = textures.bake(SHEET_COLUMNS * width, (PATTERNS / SHEET_COLUMNS) * height, (pen) => {
    for (const [pattern, { x, y }] of frames.entries()) {
      for (const tile of range(STRIP_TILES).filter((bit) => pattern & (1 << bit))) {
        const left = Math.round((tile + 0.5) * tilePixels - dot.width / 2)
        pen.drawImage(dot.source.resource as HTMLCanvasElement, x + left, y + 1)
      }
    }
  })
  return frames.map((frame) => new Texture({ source, frame }))
}

/** The dots of a maze, or of the part of it that is in view. Its origin is the maze's top left corner. */
export class DotLayer extends SpritePool {
  private readonly strips: Texture[]

  /** `dot` is a baked picture, no larger than a tile. */
  constructor(
    dot: Texture,
    private readonly tilePixels: number,
  ) {
    super()
    const textures = new Textures()
    this.strips = bakeStrips(textures, dot, tilePixels)
    this.container.once('destroyed', () => textures.releaseAll())
  }

  /** Cheap enough to call whenever a dot is eaten or the area changes. */
  show(area: Area, hasDot: (x: number, y: number) => boolean): void {
    const { tilePixels } = this
    const right = area.x + area.width
    this.redraw(() => {
      for (let y = area.y; y < area.y + area.height; y++) {
        for (let left = area.x - (area.x % STRIP_TILES); left < right; left += STRIP_TILES) {
          let pattern = 0
          for (let x = left; x < Math.min(right, left + STRIP_TILES); x++)
            if (hasDot(x, y)) pattern |= 1 << (x - left)
          if (pattern === 0) continue
          this.put(at(this.strips, pattern), (left + STRIP_TILES / 2) * tilePixels, (y + 0.5) * tilePixels)
        }
      }
    })
  }
}
