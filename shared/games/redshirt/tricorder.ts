import { at } from '#shared/engine/basics.ts'
import { distancesTo } from '#shared/grid/distances.ts'
import { enemyMap } from './door.ts'
import type { State } from './state.ts'

/** Steps along the passages. */
export const TRICORDER_RANGE = 12

/** The steps that the nearest chaser has to go to reach him, or null if none is in range. */
export function tricorderReading(state: State): number | null {
  if (!state.kit || state.phase !== 'running') return null
  const distances = distancesTo(enemyMap(state), state.crewman.cell)
  const chasers = state.enemies.filter(({ mood }) => mood === 'chase')
  const nearest = Math.min(...chasers.map(({ cell }) => at(distances, cell)))
  return nearest <= TRICORDER_RANGE ? nearest : null
}
