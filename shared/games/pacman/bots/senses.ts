import { at, type Point } from '#shared/engine/basics.ts'
import type { Bot } from '#shared/engine/game.ts'
import { distancesFrom, distancesTo, UNREACHABLE, type Distances } from '#shared/grid/distances.ts'
import { hasTile } from '#shared/grid/tile-set.ts'
import { tileOf } from '../actor.ts'
import { isRoaming } from '../ghost-modes.ts'
import { layoutOf, type Layout } from '../layout.ts'
import type { Action, Emit, State } from '../state.ts'
import type { Haunt } from './haunting.ts'

/** What the bots know of a mode. */
export interface KnownRules<Own extends State = State> {
  step(state: Own, actions: readonly Action[], emit: Emit): void
  /** For a bot to play on. */
  copy(state: Own): Own
  /** Where fruit lies that must be eaten, as the dots must. */
  neededFruit?(state: Own): Point[]
}

/**
 * A bot that thinks once in each tile, or when the walls change, and holds that direction until then.
 * It thinks as Pac-Man, or haunts if its seat has a ghost.
 */
export function oncePerTile(
  seat: number,
  think: (state: State, layout: Layout, tile: number) => Action,
  haunt: Haunt,
): Bot<State, Action> {
  let last: { tile: number; layout: Layout } | undefined
  let action: Action = 'NONE'
  return {
    act(state) {
      const ghost = state.ghosts.find(({ player }) => player?.seat === seat)
      if (state.phase !== 'playing' || (ghost && !isRoaming(ghost))) {
        last = undefined
        return 'NONE'
      }
      const layout = layoutOf(state.maze)
      const tile = tileOf(layout.map, ghost ?? state.pacMan)
      if (tile === last?.tile && layout === last.layout) return action
      last = { tile, layout }
      return (action = ghost ? haunt(state, layout, ghost) : think(state, layout, tile))
    },
  }
}

/** To the nearest dot, or fruit that must be eaten. */
export function dotDistances(rules: KnownRules, state: State, { map, dots }: Layout): Distances {
  const left = dots.filter((tile) => hasTile(state.dots, tile))
  const fruits = rules.neededFruit?.(state).map((place) => tileOf(map, place)) ?? []
  return distancesFrom(map, [...left, ...fruits])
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
