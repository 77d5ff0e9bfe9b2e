import { at } from '#shared/engine/basics.ts'
import type { Bot } from '#shared/engine/game.ts'
import { distancesFrom, distancesTo, UNREACHABLE, type Distances } from '#shared/grid/distances.ts'
import { hasTile } from '#shared/grid/tile-set.ts'
import { tileOf } from '../actor.ts'
import { layoutOf, type Layout } from '../layout.ts'
import type { Action, State } from '../state.ts'

/** A bot that thinks once in each tile, and holds that direction until the next. */
export function oncePerTile(
  think: (state: State, layout: Layout, tile: number) => Action,
): Bot<State, Action> {
  let lastTile: number | undefined
  let action: Action = 'NONE'
  return {
    act(state) {
      if (state.phase !== 'playing') {
        lastTile = undefined
        return 'NONE'
      }
      const layout = layoutOf(state.maze)
      const tile = tileOf(layout.map, state.pacMan)
      if (tile !== lastTile) action = think(state, layout, tile)
      lastTile = tile
      return action
    },
  }
}

export function dotDistances(state: State, { map, dots }: Layout): Distances {
  const left = dots.filter((tile) => hasTile(state.dots, tile))
  return distancesFrom(map, left)
}

/** Along passages, to the nearest ghost that is deadly and not waiting in the house. */
export function ghostDistance(state: State, { map, house }: Layout, tile: number): number {
  const distances = distancesTo(map, tile)
  let nearest = UNREACHABLE
  for (const ghost of state.ghosts) {
    if (ghost.isBlue || ghost.mode === 'house' || ghost.mode === 'eaten') continue
    nearest = Math.min(nearest, at(distances, tileOf(map, ghost.mode === 'leaving' ? house.doorstep : ghost)))
  }
  return nearest
}
