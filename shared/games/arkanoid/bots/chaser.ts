import type { BotFactory } from '#shared/engine/game.ts'
import { pick, seedRandom } from '#shared/engine/random.ts'
import { SERVE_OFFSET, SPEED } from '../field.ts'
import { isFreeServeOffered } from '../serve.ts'
import type { Action, State } from '../state.ts'

const LEAD_FRAMES = 3

/** Runs after the ball, as a beginner does. The ball is the faster of the two. */
export const chaser: BotFactory<State, Action> = {
  create(_seat, seed) {
    const random = seedRandom(seed)
    return {
      act(state) {
        if (state.phase === 'serving') return pick(random, ['SERVE_TO_LEFT', 'SERVE_TO_RIGHT'] as const)
        if (isFreeServeOffered(state)) return 'FREE_SERVE'
        const gap = state.ball.x + LEAD_FRAMES * state.ball.dx - SERVE_OFFSET - state.platform.x
        if (Math.abs(gap) < SPEED.platform) return 'NONE'
        return gap < 0 ? 'MOVE_LEFT' : 'MOVE_RIGHT'
      },
    }
  },
}
