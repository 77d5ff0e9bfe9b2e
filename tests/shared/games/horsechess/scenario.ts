import { randomInt, seedRandom } from '#shared/engine/random.ts'
import { NEST, type Colour } from '#shared/games/horsechess/board.ts'
import { game } from '#shared/games/horsechess/game.ts'
import { standard } from '#shared/games/horsechess/modes.ts'
import { horsesOf, legalMoves } from '#shared/games/horsechess/moves.ts'
import type { Options } from '#shared/games/horsechess/options.ts'
import { moveAction, type Action, type Dice, type Event, type State } from '#shared/games/horsechess/state.ts'
import { startOf } from '#tests/shared/games/start.ts'

export const step = (number: number) => 47 + number

export function newMatch(options: Partial<Options> = {}): State {
  return startOf(game, options, 1)
}

/** The first colour is to play `dice`, or to roll if there are none. The horses not given are in their nests. */
export function position(
  horses: Partial<Record<Colour, number[]>>,
  dice?: Dice,
  options: Partial<Options> = {},
) {
  const colours = Object.keys(horses) as Colour[]
  const state = newMatch({ colours, players: Math.max(2, colours.length), ...options })
  state.places = state.colours.map((colour) =>
    horsesOf(state).map((horse) => horses[colour]?.[horse] ?? NEST),
  )
  return Object.assign(
    state,
    { seat: 0, phase: 'roll' },
    dice && { phase: 'move', dice, unplayed: [...dice] },
  )
}

export function play(state: State, ...actions: Action[]): Event[] {
  const events: Event[] = []
  for (const action of actions) {
    const bySeat = state.colours.map((_, seat) => (seat === state.seat ? action : 'NONE'))
    standard.step(state, bySeat, (event) => events.push(event))
  }
  return events
}

/** Rolls with a generator that gives these dice. */
export function roll(state: State, ...dice: number[]): Event[] {
  for (let seed = 0; ; seed++) {
    const random = seedRandom(seed)
    if (!dice.every((die) => randomInt(random, 1, 6) === die)) continue
    state.random = seedRandom(seed)
    return play(state, 'ROLL')
  }
}

export const movesOf = (state: State) => legalMoves(state).map(moveAction)
