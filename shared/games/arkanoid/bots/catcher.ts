import type { BotFactory } from '#shared/engine/game.ts'
import { pick, seedRandom } from '#shared/engine/random.ts'
import { BALL_SIZE, FIELD, PLATFORM, SERVE_OFFSET, SPEED } from '../field.ts'
import { isFreeServeOffered } from '../serve.ts'
import type { Action, Ball, State } from '../state.ts'

const ROOM = FIELD.width - BALL_SIZE

/** Where a straight line from the ball ends, folded at the walls. */
function landingX({ x, y, dx, dy }: Ball): number {
  const frames = Math.max(0, PLATFORM.y - BALL_SIZE - y) / dy
  const unfolded = Math.abs(x + frames * dx) % (2 * ROOM)
  return unfolded <= ROOM ? unfolded : 2 * ROOM - unfolded
}

/** A student's first bot: it waits in the middle, and goes under a falling ball. It never aims. */
export const catcher: BotFactory<State, Action> = {
  create(_seat, seed) {
    const random = seedRandom(seed)
    return {
      act(state) {
        if (state.phase === 'serving') return pick(random, ['SERVE_TO_LEFT', 'SERVE_TO_RIGHT'] as const)
        if (isFreeServeOffered(state)) return 'FREE_SERVE'
        const goal = state.ball.dy > 0 ? landingX(state.ball) - SERVE_OFFSET : PLATFORM.startX
        const gap = goal - state.platform.x
        if (Math.abs(gap) < SPEED.platform) return 'NONE'
        return gap < 0 ? 'MOVE_LEFT' : 'MOVE_RIGHT'
      },
    }
  },
}
