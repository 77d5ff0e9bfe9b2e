import type { Area } from '#renderer/maze/outline.ts'
import { clamp, type Point, type Size } from '#shared/engine/basics.ts'
import { TILE_PIXELS } from '#shared/games/pacman/actor.ts'

/** In tiles: the largest maze that can be read whole, and about how much of a larger one is shown. */
const READABLE = { width: 41, height: 33 }
const WINDOW_TILES = 27

/** How fast the camera closes on Pac-Man. It hides his stalls, which would shake the whole maze. */
const CATCH_UP_PER_SECOND = 7

export function isReadableWhole(maze: Size): boolean {
  return maze.width <= READABLE.width && maze.height <= READABLE.height
}

/** Where the maze lies on the canvas: in the middle, or moving with Pac-Man. */
export class Camera {
  readonly isFollowing: boolean
  /** Canvas pixels to a tile, and to one of the rules' pixels. */
  readonly tilePixels: number
  readonly scale: number
  /** The canvas's pixels on the right that the minimap covers. The maze can always slide clear of them. */
  rightMargin = 0
  private focus: Point = { x: 0, y: 0 }

  constructor(
    private readonly canvas: Size,
    private readonly maze: Size,
  ) {
    this.isFollowing = !isReadableWhole(maze)
    this.tilePixels = this.isFollowing
      ? Math.ceil(Math.min(canvas.width, canvas.height) / WINDOW_TILES)
      : Math.min(canvas.width / maze.width, canvas.height / maze.height)
    this.scale = this.tilePixels / TILE_PIXELS
  }

  /** Of the maze's top left corner, on the canvas. */
  get origin(): Point {
    const { canvas, maze, tilePixels, focus } = this
    return {
      x: this.place(focus.x, canvas.width, maze.width * tilePixels + this.rightMargin),
      y: this.place(focus.y, canvas.height, maze.height * tilePixels),
    }
  }

  /** The point of the maze that is in the middle of the canvas. */
  get middle(): Point {
    const { canvas, origin, scale } = this
    return { x: (canvas.width / 2 - origin.x) / scale, y: (canvas.height / 2 - origin.y) / scale }
  }

  /** The tiles that are at least partly on the canvas. */
  get area(): Area {
    const { canvas, maze, tilePixels, origin } = this
    const x = Math.max(0, Math.floor(-origin.x / tilePixels))
    const y = Math.max(0, Math.floor(-origin.y / tilePixels))
    return {
      x,
      y,
      width: Math.min(maze.width - x, Math.ceil(canvas.width / tilePixels) + 1),
      height: Math.min(maze.height - y, Math.ceil(canvas.height / tilePixels) + 1),
    }
  }

  /** With `Infinity` seconds, it jumps. */
  follow({ x, y }: Point, seconds: number): void {
    const lag = Math.exp(-CATCH_UP_PER_SECOND * seconds)
    this.focus = { x: x + (this.focus.x - x) * lag, y: y + (this.focus.y - y) * lag }
  }

  toCanvas({ x, y }: Point): [x: number, y: number] {
    const { origin, scale } = this
    return [origin.x + x * scale, origin.y + y * scale]
  }

  private place(focus: number, room: number, length: number): number {
    if (length <= room) return Math.round((room - length) / 2)
    return Math.round(clamp(room / 2 - focus * this.scale, room - length, 0))
  }
}
