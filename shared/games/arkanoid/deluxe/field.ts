import type { Point, Size } from '#shared/engine/basics.ts'

/** Sizes in the field's pixels. The origin is at the top left, and a position is a centre. */
export const FIELD = { width: 816, height: 612 } as const
export const BRICK = { width: 48, height: 24 } as const
export const COLUMNS = FIELD.width / BRICK.width
export const MAX_ROWS = 16

export const BALL_RADIUS = 7
export const PLATFORM_HEIGHT = 14
/** By seat. Each platform has a rail of its own, so two never block each other. */
export const PLATFORM_YS = [574, 554] as const
export const CAPSULE = { width: 36, height: 28 } as const
export const PORTAL_RADIUS = 20

/** A ball's position and speed are in these parts of a pixel. All else is in whole pixels. */
export const FINE = 256

export const TICKS_PER_SECOND = 60

export const WORLDS = ['lagoon', 'forge', 'glacier', 'city', 'cosmos'] as const
export const LEVELS_PER_WORLD = 6
export const LEVEL_COUNT = WORLDS.length * LEVELS_PER_WORLD

/** Worlds and levels both count from 1. */
export function worldOf(level: number): number {
  return Math.ceil(level / LEVELS_PER_WORLD)
}

export function firstLevelOf(world: number): number {
  return (world - 1) * LEVELS_PER_WORLD + 1
}

/** Boxes that only touch do not overlap. */
export function overlaps(first: Point, firstSize: Size, second: Point, secondSize: Size): boolean {
  return (
    2 * Math.abs(first.y - second.y) < firstSize.height + secondSize.height &&
    2 * Math.abs(first.x - second.x) < firstSize.width + secondSize.width
  )
}

export function squaredDistance(from: Point, to: Point): number {
  return (from.x - to.x) * (from.x - to.x) + (from.y - to.y) * (from.y - to.y)
}

export function isWithin(from: Point, to: Point, distance: number): boolean {
  return squaredDistance(from, to) < distance * distance
}
