import { at } from '#shared/engine/basics.ts'
import type { Direction } from './direction.ts'
import { BLOCKED, type TileMap } from './tile-map.ts'

/** The steps along passages from somewhere to each tile. */
export type Distances = Uint16Array

export const UNREACHABLE = 0xffff

/** Each map remembers this many bytes of distances: all of an arcade maze's, and 200 tiles' of the largest. */
const REMEMBERED_BYTES = 4 * 2 ** 20

const remembered = new WeakMap<TileMap, Map<number, Distances>>()

/** From the nearest of `starts`, by breadth-first search. */
export function distancesFrom(map: TileMap, starts: readonly number[]): Distances {
  const distances = new Uint16Array(map.size).fill(UNREACHABLE)
  const queue = [...starts]
  for (const start of starts) distances[start] = 0
  for (const tile of queue) {
    const distance = (distances[tile] ?? 0) + 1
    for (let link = tile * 4; link < tile * 4 + 4; link++) {
      const next = map.links[link] ?? BLOCKED
      if (next === BLOCKED || distances[next] !== UNREACHABLE) continue
      distances[next] = distance
      queue.push(next)
    }
  }
  return distances
}

/** As `distancesFrom` one tile, but remembered: read the result, and don't change it. */
export function distancesTo(map: TileMap, goal: number): Distances {
  let byGoal = remembered.get(map)
  if (!byGoal) remembered.set(map, (byGoal = new Map<number, Distances>()))
  let distances = byGoal.get(goal)
  if (!distances) {
    distances = distancesFrom(map, [goal])
    if (byGoal.size * distances.byteLength > REMEMBERED_BYTES) byGoal.clear()
    byGoal.set(goal, distances)
  }
  return distances
}

/** All tiles that can be reached from `start`, itself included. */
export function floodFill(map: TileMap, start: number): number[] {
  const distances = distancesFrom(map, [start])
  return map.openTiles.filter((tile) => distances[tile] !== UNREACHABLE)
}

/** The exit of `tile` that leads nearest to where the distances are measured from; the first of equals. */
export function downhill(
  map: TileMap,
  distances: Distances,
  tile: number,
  exits: readonly Direction[] = map.exits(tile),
): Direction {
  let best = at(exits, 0)
  for (const exit of exits) {
    if (at(distances, map.neighbour(tile, exit)) < at(distances, map.neighbour(tile, best))) best = exit
  }
  return best
}
