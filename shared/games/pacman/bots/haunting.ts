// How the bots steer a ghost in Versus.
import { at, maxBy, minBy } from '#shared/engine/basics.ts'
import type { Direction } from '#shared/grid/direction.ts'
import { distancesTo, downhill } from '#shared/grid/distances.ts'
import { tileOf } from '../actor.ts'
import { isRoaming } from '../ghost-modes.ts'
import type { Layout } from '../layout.ts'
import type { Ghost, State } from '../state.ts'

export type Haunt = (state: State, layout: Layout, ghost: Ghost) => Direction

/** With so few ticks of fright left, a ghost stops running. */
const BOLD_TICKS = 30

/** So near to him, a ghost goes straight for the catch. */
const POUNCE_TILES = 4

/** Takes the shortest way to Pac-Man, and runs from him while it is blue. */
export const chase: Haunt = (state, { map }, ghost) => {
  const tile = tileOf(map, ghost)
  const toPacMan = distancesTo(map, tileOf(map, state.pacMan))
  if (!ghost.isBlue || state.frightTicks <= BOLD_TICKS) return downhill(map, toPacMan, tile)
  return maxBy(map.exits(tile), (exit) => at(toPacMan, map.neighbour(tile, exit)))
}

/** Leaves the chase to a ghost that is nearer, and makes for the junction that Pac-Man is running to. */
export const cutOff: Haunt = (state, layout, ghost) => {
  const { map } = layout
  const pacManTile = tileOf(map, state.pacMan)
  const gapOf = (other: Ghost): number => at(distancesTo(map, pacManTile), tileOf(map, other))
  const nearest = minBy(state.ghosts.filter(isRoaming), gapOf)
  if (ghost.isBlue || nearest === ghost || gapOf(ghost) <= POUNCE_TILES) return chase(state, layout, ghost)
  const fromNearest = distancesTo(map, tileOf(map, nearest))
  const ownTile = tileOf(map, ghost)
  const fromOwn = distancesTo(map, ownTile)
  let tile = pacManTile
  // Follows his flight from the nearest ghost, to where this one could be first.
  for (let steps = 0; steps < at(fromOwn, tile); steps++) {
    const ahead = map.exits(tile).map((exit) => map.neighbour(tile, exit))
    tile = maxBy(ahead, (next) => at(fromNearest, next))
  }
  return tile === ownTile ? chase(state, layout, ghost) : downhill(map, distancesTo(map, tile), ownTile)
}
