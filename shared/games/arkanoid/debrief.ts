import type { Debrief } from '#shared/engine/game.ts'
import { BALL_SIZE, PLATFORM } from './field.ts'
import { isFreeServeOffered } from './serve.ts'
import type { State } from './state.ts'

function miss({ ball, platform }: State): string {
  const toLeft = platform.x - (ball.x + BALL_SIZE)
  const gap = Math.max(toLeft, ball.x - (platform.x + PLATFORM.width))
  if (gap <= 0) return "the ball slipped past the platform's end"
  const side = toLeft > 0 ? 'left' : 'right'
  const motion =
    platform.dx === 0 ? 'stood still' : platform.dx < 0 === toLeft > 0 ? 'was on its way' : 'was moving away'
  return `the ball fell ${gap} px to the ${side} of the platform, which ${motion}`
}

function causeOf(state: State): string {
  if (state.status === 'GAME_OVER') return miss(state)
  if (state.phase === 'serving') return 'the ball had not been served'
  return isFreeServeOffered(state)
    ? `the ball had come back ${state.idleReturns} times without hitting a brick`
    : 'the ball was still in play'
}

export function debrief(state: State): Debrief {
  const bricks = state.bricks.length
  const level = state.course.isSingle ? '' : ` on level ${state.level}`
  return {
    cause: `${causeOf(state)}, with ${bricks} ${bricks === 1 ? 'brick' : 'bricks'} left${level}`,
    left: { bricks },
  }
}
