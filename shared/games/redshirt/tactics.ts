import { at, minBy } from '#shared/engine/basics.ts'
import { cachedByRows } from '#shared/grid/board-cache.ts'
import { distancesFrom, distancesTo, UNREACHABLE, type Distances } from '#shared/grid/distances.ts'
import { TileMap } from '#shared/grid/tile-map.ts'
import { layoutOf, OPEN_MARKS, type Deck } from './deck.ts'
import type { Enemy, State } from './state.ts'

const knownApproaches = cachedByRows(() => new Map<number, Distances[]>())

/** For each way into a cell, the distances to it that do not lead through the cell itself. */
function approachesTo(deck: Deck, cell: number): readonly Distances[] {
  const known = knownApproaches(deck)
  let approaches = known.get(cell)
  if (!approaches) {
    const { map } = layoutOf(deck)
    const [x, y] = map.pointOf(cell)
    const row = at(deck, y)
    const around = new TileMap(deck.with(y, `${row.slice(0, x)}X${row.slice(x + 1)}`), OPEN_MARKS)
    approaches = map.exits(cell).map((exit) => distancesFrom(around, [map.neighbour(cell, exit)]))
    known.set(cell, approaches)
  }
  return approaches
}

/**
 * The distances that a Tactical enemy runs down. The nearest chaser claims the approach that is nearest to it,
 * the next chaser the nearest of those left, and so on; once all are claimed, they are all free again.
 */
export function routeOf({ deck, crewman, enemies }: State, enemy: Enemy): Distances {
  const direct = distancesTo(layoutOf(deck).map, crewman.cell)
  if (at(direct, enemy.cell) <= 1) return direct

  const approaches = approachesTo(deck, crewman.cell)
  const chasers = enemies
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
