// What changes in a labyrinth, whose size and dead ends the arcade's figures were not made for.
import { at, type Point } from '#shared/engine/basics.ts'
import { distancesTo } from '#shared/grid/distances.ts'
import type { TileMap } from '#shared/grid/tile-map.ts'
import { tileOf } from './actor.ts'
import { nearestTile, type Layout } from './layout.ts'
import type { State } from './state.ts'

const ARCADE_DOTS = 244

/** At his slowest, and eating as he goes. */
const WALK_TICKS_PER_TILE = 9

/** How far from Pac-Man, along passages, a ghost may aim to cut him off. */
const AMBUSH_TILES = 8

/** Given loops, ghosts that know the shortest paths close in from all sides, so there they are slower. */
const LOOPED_SPEED_PERCENT = 80

export function isLabyrinth(state: State): boolean {
  return state.options.style === 'labyrinth'
}

/** A number of dots, as the same share of this maze as it is of the arcade's. */
export function scaledDots(state: State, layout: Layout, dots: number): number {
  return isLabyrinth(state) ? Math.round((dots * layout.dots.length) / ARCADE_DOTS) : dots
}

/** Fright grows with the maze's side: twice as long in one with four times the dots. */
export function scaledFright(state: State, layout: Layout, ticks: number): number {
  if (!isLabyrinth(state)) return ticks
  return Math.max(ticks, Math.round(ticks * Math.sqrt(layout.dots.length / ARCADE_DOTS)))
}

export function scaledGhostSpeed(state: State, speed: number): number {
  if (!isLabyrinth(state) || state.options.loops === 'none') return speed
  return Math.round((speed * LOOPED_SPEED_PERCENT) / 100)
}

/** A fruit also waits for as long as the walk to it takes. */
export function fruitWalkTicks(state: State, { map, fruit }: Layout): number {
  if (!isLabyrinth(state)) return 0
  return at(distancesTo(map, tileOf(map, fruit)), tileOf(map, state.pacMan)) * WALK_TICKS_PER_TILE
}

/** The passage nearest to a chase target, among those close to Pac-Man: never one on the far side of a wall. */
export function ambushTile(map: TileMap, pacManTile: number, target: Point): number {
  const near = [pacManTile]
  const distances = distancesTo(map, pacManTile)
  for (const tile of near) {
    const distance = at(distances, tile) + 1
    if (distance > AMBUSH_TILES) break
    for (const exit of map.exits(tile)) {
      const next = map.neighbour(tile, exit)
      if (distances[next] === distance && !near.includes(next)) near.push(next)
    }
  }
  return nearestTile(map, near, target)
}
