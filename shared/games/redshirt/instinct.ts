import { at } from '#shared/engine/basics.ts'
import { distancesTo, UNREACHABLE } from '#shared/grid/distances.ts'
import type { TileMap } from '#shared/grid/tile-map.ts'
import type { Crewman, Enemy } from './state.ts'

const PATIENCE_TICKS = 240
const TRACKING_TICKS = 150

export function forgetTrail(enemy: Enemy): void {
  enemy.nearest = UNREACHABLE
  enemy.ticksSinceNearer = 0
  enemy.trackingTicks = 0
}

export function startTracking(enemy: Enemy): void {
  enemy.trackingTicks = TRACKING_TICKS
}

/**
 * Call before each step in chase. Heading straight for him can circle behind a wall for ever, so an enemy that
 * has come no nearer for a while takes the shortest path instead. It keeps to it as long as he stands still.
 */
export function updateTrail(map: TileMap, enemy: Enemy, crewman: Crewman): void {
  if (enemy.trackingTicks > 0) {
    if (crewman.isWalking) enemy.trackingTicks -= enemy.pace
    if (enemy.trackingTicks <= 0) forgetTrail(enemy)
    return
  }
  const distance = at(distancesTo(map, crewman.cell), enemy.cell)
  enemy.ticksSinceNearer = distance < enemy.nearest ? 0 : enemy.ticksSinceNearer + enemy.pace
  enemy.nearest = Math.min(enemy.nearest, distance)
  if (enemy.ticksSinceNearer >= PATIENCE_TICKS) startTracking(enemy)
}
