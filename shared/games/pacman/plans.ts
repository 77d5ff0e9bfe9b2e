import { at } from '#shared/engine/basics.ts'
import { OPPOSITE } from '#shared/grid/direction.ts'
import { downhill } from '#shared/grid/distances.ts'
import { pastCentre, tileOf } from './actor.ts'
import { isInDoorway } from './house.ts'
import { layoutOf } from './layout.ts'
import type { Ghost, State } from './state.ts'
import { exitTowards, targetOf } from './targets.ts'

const LONGEST_PLAN_TILES = 60

/** The tiles whose centres a ghost will pass if its target stays put, until it gets there or starts to circle. */
export function plannedPath(state: State, ghost: Ghost): number[] {
  const layout = layoutOf(state.maze)
  const { map, house } = layout
  const target = targetOf(state, layout, ghost)
  if (!target || (ghost.mode === 'eaten' && isInDoorway(house, ghost))) return []
  let tile = tileOf(map, ghost)
  let heading = ghost.direction
  const isReversing = ghost.mustReverse && map.canGo(tile, OPPOSITE[heading])
  if (isReversing) heading = OPPOSITE[heading]
  const past = pastCentre(ghost, heading)
  if (past > 0 || (past === 0 && isReversing)) tile = map.neighbour(tile, heading)

  const path: number[] = []
  while (path.length < LONGEST_PLAN_TILES && !path.includes(tile)) {
    path.push(tile)
    if (map.squaredDistance(tile, target.x, target.y) === 0) break
    const exits = map.onwardExits(tile, heading)
    if (ghost.mode === 'eaten') heading = downhill(map, house.distances, tile)
    else heading = exits.length === 1 ? at(exits, 0) : exitTowards(state, layout, tile, exits, target)
    tile = map.neighbour(tile, heading)
  }
  return path
}
