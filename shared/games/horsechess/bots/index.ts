import type { BotFactory } from '#shared/engine/game.ts'
import { pick, seedRandom, type Random } from '#shared/engine/random.ts'
import { legalMoves, type Move, type Turn } from '../moves.ts'
import { moveAction, type Action, type State } from '../state.ts'
import { classicMove } from './classic.ts'
import { expertMove } from './expert.ts'

/** A bot is given only the position, never the state's generator, so it cannot foresee the dice. */
function machine(choose: (turn: Turn, random: Random) => Move): BotFactory<State, Action> {
  return {
    create(_seat, seed) {
      const random = seedRandom(seed)
      return {
        act: (state) => (state.phase === 'move' ? moveAction(choose(state, random)) : 'ROLL'),
      }
    },
  }
}

export const BOTS = {
  random: machine((turn, random) => pick(random, legalMoves(turn))),
  classic: machine(classicMove),
  expert: machine(expertMove),
}
