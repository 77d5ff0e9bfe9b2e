import { at, maxBy } from '#shared/engine/basics.ts'
import type { BotFactory } from '#shared/engine/game.ts'
import type { Direction } from '#shared/grid/direction.ts'
import type { Action, State } from '../state.ts'
import { chase } from './haunting.ts'
import { dotDistances, ghostDistance, oncePerTile, type KnownRules } from './senses.ts'

const SAFE_TILES = 4

/** Heads for the nearest dot, and away from a ghost that comes close. */
export const greedy = (rules: KnownRules): BotFactory<State, Action> => ({
  create: (seat) =>
    oncePerTile(
      seat,
      (state, layout, tile) => {
        const { map } = layout
        const toDot = dotDistances(rules, state, layout)
        const worth = (exit: Direction): number => {
          const next = map.neighbour(tile, exit)
          const room = Math.min(SAFE_TILES, ghostDistance(state, layout, next))
          return room * map.size - at(toDot, next)
        }
        return maxBy(map.exits(tile), worth)
      },
      chase,
    ),
})
