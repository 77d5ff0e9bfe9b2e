import { pick } from '#shared/engine/random.ts'
import { SERVE_OFFSET } from './field.ts'
import { launch } from './physics.ts'
import { enterPhase, type Action, type Emit, type State } from './state.ts'

/** The ball serves itself on this frame. */
export const SERVE_FRAMES = 150

/** Offered after a few returns with no hit, since proving that the ball is in a loop can take over 90 seconds. */
export const IDLE_RETURNS_FOR_FREE_SERVE = 4

export function awaitServe(state: State, action: Action, emit: Emit): void {
  state.ball.x = state.platform.x + SERVE_OFFSET
  if (action === 'SERVE_TO_LEFT') launch(state.ball, -1)
  else if (action === 'SERVE_TO_RIGHT') launch(state.ball, 1)
  else if (state.phaseFrames >= SERVE_FRAMES) launch(state.ball, pick(state.random, [-1, 1]))
  else return
  enterPhase(state, 'flying')
  emit({ type: 'serve' })
}

/** The ball keeps missing the bricks, and may be served again at no cost. */
export function isFreeServeOffered(state: State): boolean {
  return (
    state.status === 'GAME_ALIVE' &&
    state.phase === 'flying' &&
    state.idleReturns >= IDLE_RETURNS_FOR_FREE_SERVE
  )
}
