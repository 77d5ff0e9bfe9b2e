import type { Point } from '#shared/engine/basics.ts'
import { DX, DY, type Direction } from '#shared/grid/direction.ts'
import type { TileMap } from '#shared/grid/tile-map.ts'

export const TICKS_PER_SECOND = 60
export const TILE_PIXELS = 8
export const HALF_TILE = TILE_PIXELS / 2

/** Speeds are percentages of 1.25 px a tick, so each tick adds the speed to a carry, and 80 of it buy a pixel. */
export const CARRY_PER_PIXEL = 80

/** Pac-Man or a ghost. The point is its centre, in pixels. */
export interface Actor extends Point {
  direction: Direction
  carry: number
}

/** How many pixels an actor moves on this tick. */
export function takePixels(actor: Actor, speed: number): number {
  const total = actor.carry + speed
  actor.carry = total % CARRY_PER_PIXEL
  return (total - actor.carry) / CARRY_PER_PIXEL
}

export function toTiles(pixels: number): number {
  return Math.floor(pixels / TILE_PIXELS)
}

export function tileOf(map: TileMap, { x, y }: Point): number {
  return map.tileAt(toTiles(x), toTiles(y))
}

export function centreOf(map: TileMap, tile: number): Point {
  return { x: map.xOf(tile) * TILE_PIXELS + HALF_TILE, y: map.yOf(tile) * TILE_PIXELS + HALF_TILE }
}

/** From the centre line of the tile: -4 to 3. */
export function offCentre(pixels: number): number {
  return (pixels % TILE_PIXELS) - HALF_TILE
}

/** How many pixels a point lies beyond its tile's centre in a direction; negative if it is short of it. */
export function pastCentre({ x, y }: Point, direction: Direction): number {
  return offCentre(x) * DX[direction] + offCentre(y) * DY[direction]
}

/** One pixel on, through the tunnel if that is where it leads. */
export function advance(map: TileMap, actor: Actor): void {
  const width = map.width * TILE_PIXELS
  actor.x = (actor.x + DX[actor.direction] + width) % width
  actor.y += DY[actor.direction]
}
