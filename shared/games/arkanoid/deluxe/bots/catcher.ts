import { at } from '#shared/engine/basics.ts'
import type { BotFactory } from '#shared/engine/game.ts'
import { keysAction, type Action } from '../actions.ts'
import { SPEED } from '../platforms.ts'
import type { State } from '../state.ts'
import { ballLandings, capsuleInReach, homeOf, wantsToFire } from './forecast.ts'

const NEAR_ENOUGH = 24

/** Steers by keys. It goes under the next ball, and fetches a capsule when there is time. It never aims. */
export const catcher: BotFactory<State, Action> = {
  create: (seat) => ({
    act(state) {
      const [ball] = ballLandings(state, seat)
      const goal = capsuleInReach(state, seat, SPEED.keys / 2, ball) ?? ball
      const gap = (goal?.x ?? homeOf(state, seat)) - at(state.platforms, seat).x
      return keysAction(Math.abs(gap) < NEAR_ENOUGH ? 0 : gap, wantsToFire(state))
    },
  }),
}
