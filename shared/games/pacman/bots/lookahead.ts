import { at } from '#shared/engine/basics.ts'
import type { BotFactory } from '#shared/engine/game.ts'
import { seedRandom } from '#shared/engine/random.ts'
import { bestMove } from '#shared/grid/search.ts'
import type { Action, State } from '../state.ts'
import { Foresight } from './foresight.ts'
import { cutOff } from './haunting.ts'
import { ghostDistance, oncePerTile, type KnownRules } from './senses.ts'

/** With a ghost this near, it thinks in every tile, and not just at junctions. */
const DANGER_TILES = 3

const HORIZON_TICKS = 100

/** A wider beam takes half as long again, and is caught no less often. */
const LIMITS = { depth: 12, width: 1 }

/** Plays the next second and a half in its head, junction by junction, with the real rules. */
export const lookahead = (rules: KnownRules): BotFactory<State, Action> => ({
  create(seat, seed) {
    const random = seedRandom(seed)
    return oncePerTile(
      seat,
      (state, layout, tile) => {
        const isWary = ghostDistance(state, layout, tile) <= DANGER_TILES
        const onward = layout.map.onwardExits(tile, state.pacMan.direction)
        if (!isWary && onward.length === 1) return at(onward, 0)
        // Frightened ghosts are imagined with the bot's own dice: it cannot know the game's.
        const foresight = new Foresight(rules, { ...state, random }, layout, HORIZON_TICKS)
        return bestMove(foresight, foresight.now, LIMITS) ?? 'NONE'
      },
      cutOff,
    )
  },
})
