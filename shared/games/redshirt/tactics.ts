import { at, minBy } from '#shared/engine/basics.ts'
import { distancesFrom, distancesTo, UNREACHABLE, type Distances } from '#shared/grid/distances.ts'
import { TileMap } from '#shared/grid/tile-map.ts'
import { OPEN_MARKS } from './deck.ts'
import { enemyMap } from './door.ts'
import type { Enemy, State } from './state.ts'

const knownApproaches = new WeakMap<TileMap, Map<number, Distances[]>>()

/** For each way into his cell, the distances to it that do not lead through the cell itself. */
function approachesTo({ deck, kit, crewman: { cell } }: State, map: TileMap): readonly Distances[] {
  let known = knownApproaches.get(map)
  if (!known) knownApproaches.set(map, (known = new Map<number, Distances[]>()))
  let approaches = known.get(cell)
  if (!approaches) {
    const sides = map.exits(cell).map((side) => ({ tile: cell, side }))
    const around = new TileMap(deck, OPEN_MARKS, kit?.door ? [kit.door, ...sides] : sides)
    approaches = map.exits(cell).map((exit) => distancesFrom(around, [map.neighbour(cell, exit)]))
    known.set(cell, approaches)
  }
  return approaches
}

/**
 * The distances that a Tactical enemy runs down. The nearest chaser claims the approach that is nearest to it,
 * the next chaser the nearest of those left, and so on; once all are claimed, they are all free again.
 */
export function routeOf(state: State, enemy: Enemy): Distances {
  const map = enemyMap(state)
  const direct = distancesTo(map, state.crewman.cell)
  if (at(direct, enemy.cell) <= 1) return direct

  const approaches = approachesTo(state, map)
  const chasers = state.enemies
    .filter(({ mood }) => mood === 'chase')
    .sort((first, second) => at(direct, first.cell) - at(direct, second.cell))
  let free = approaches
  for (const chaser of chasers) {
    const { cell } = chaser
    const claimed = minBy(free, (other) => at(other, cell))
    if (chaser === enemy && claimed[cell] !== UNREACHABLE) return claimed
    free = free.length > 1 ? free.filter((approach) => approach !== claimed) : approaches
  }
  return direct
}
