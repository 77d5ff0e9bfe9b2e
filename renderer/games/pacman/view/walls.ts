import { Container, Sprite } from 'pixi.js'
import type { Area } from '#renderer/maze/outline.ts'
import { placed } from '#renderer/stage/paint.ts'
import type { Baker } from '#renderer/stage/textures.ts'
import type { Size } from '#shared/engine/basics.ts'
import { paintWalls, wholeArea } from '../sprites/walls.ts'
import type { Camera } from './camera.ts'

const PIECE_TILES = 8

/** A piece is traced with this many tiles round it, so that its walls run on into the next piece's. */
export const OVERLAP_TILES = 2

export function grown({ x, y, width, height }: Area, tiles: number): Area {
  return { x: x - tiles, y: y - tiles, width: width + 2 * tiles, height: height + 2 * tiles }
}

function overlap(first: Area, second: Area): boolean {
  return (
    first.x < second.x + second.width &&
    second.x < first.x + first.width &&
    first.y < second.y + second.height &&
    second.y < first.y + first.height
  )
}

export function cutUp({ width, height }: Area, piece: Size): Area[] {
  const pieces: Area[] = []
  for (let y = 0; y < height; y += piece.height) {
    for (let x = 0; x < width; x += piece.width) pieces.push({ x, y, ...piece })
  }
  return pieces
}

/** One maze's walls. A large maze is baked piece by piece as the camera comes near, and freed behind it. */
export class WallLayer {
  readonly container = new Container()
  private readonly pieces: { area: Area; sprite?: Sprite }[]

  constructor(
    private readonly context: Baker,
    private readonly camera: Camera,
    private readonly maze: readonly string[],
    private readonly colour: string,
  ) {
    const whole = wholeArea(maze)
    this.pieces = (
      camera.isFollowing ? cutUp(whole, { width: PIECE_TILES, height: PIECE_TILES }) : [whole]
    ).map((area) => ({ area }))
  }

  /** Bakes all that is in view, and one more piece that soon may be. */
  update(): void {
    const inView = this.camera.area
    const [near, kept] = [grown(inView, 3), grown(inView, PIECE_TILES)]
    let mayBakeAhead = true
    for (const piece of this.pieces) {
      const isInView = overlap(piece.area, inView)
      if (!piece.sprite && (isInView || (mayBakeAhead && overlap(piece.area, near)))) {
        piece.sprite = this.bake(piece.area)
        mayBakeAhead = false
      }
      if (!piece.sprite) continue
      piece.sprite.visible = isInView
      if (!overlap(piece.area, kept)) this.free(piece)
    }
  }

  destroy(): void {
    for (const piece of this.pieces) this.free(piece)
    this.container.destroy()
  }

  private bake(area: Area): Sprite {
    const { tilePixels, scale } = this.camera
    const [x, y] = [area.x * tilePixels, area.y * tilePixels]
    const look = { colour: this.colour, area: grown(area, OVERLAP_TILES) }
    const texture = this.context.bake(area.width * tilePixels, area.height * tilePixels, (pen) =>
      placed(pen, -x, -y, scale, () => paintWalls(pen, this.maze, look)),
    )
    return this.container.addChild(new Sprite({ texture, x, y }))
  }

  private free(piece: { sprite?: Sprite }): void {
    if (!piece.sprite) return
    const { texture } = piece.sprite
    piece.sprite.destroy()
    piece.sprite = undefined
    this.context.release(texture)
  }
}
