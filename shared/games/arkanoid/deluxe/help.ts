// Nobody should have to hunt for a brick. While help is on, balls curve towards what is left,
// and each one that leaves a platform calls down lightning, which no wall keeps out.
import { clamp, minBy, type Point } from '#shared/engine/basics.ts'
import { hitBrick } from './bricks.ts'
import { TUNINGS } from './difficulties.ts'
import { squaredDistance, TICKS_PER_SECOND } from './field.ts'
import { hurtGuardian } from './fight.ts'
import { headOf } from './guardians.ts'
import { DEGREE, headingTo, isRising, steepened, turnBetween } from './heading.ts'
import { isBreakable, type Brick } from './level.ts'
import { placeOf, type Ball, type Emit, type State } from './state.ts'

const FEW_BRICKS = 8
const LONGEST_DRY_TICKS = 7 * TICKS_PER_SECOND
const CURVE = DEGREE

export function hasFewBricks({ guardian, bricksLeft, levelSize }: State): boolean {
  return !guardian && bricksLeft <= Math.min(FEW_BRICKS, Math.ceil(levelSize / 2))
}

export function isHelping(state: State): boolean {
  return state.phase === 'playing' && (hasFewBricks(state) || state.dryTicks >= LONGEST_DRY_TICKS)
}

function bricksToBreak(state: State): Brick[] {
  return state.bricks.filter(isBreakable)
}

/** Only on its way up: where a falling ball will land stays plain to see. */
export function curveBall(state: State, ball: Ball): void {
  if (!isRising(ball.heading)) return
  const place = placeOf(ball)
  const targets = (state.guardian ? [headOf(state.guardian)] : bricksToBreak(state)).filter(
    ({ y }) => y < place.y,
  )
  if (targets.length === 0) return
  const nearest = minBy(targets, (target) => squaredDistance(place, target))
  const turn = turnBetween(ball.heading, headingTo(place, nearest))
  ball.heading = steepened(ball.heading + clamp(turn, -CURVE, CURVE))
}

/** It takes the brick that is furthest away, and leaves the near ones to the ball. */
export function callLightning(state: State, from: Point, emit: Emit): void {
  const isLastStrike = (state.guardian?.health ?? state.bricksLeft) === 1
  if (isLastStrike && state.dryTicks < TUNINGS[state.difficulty].lastStrikeTicks) return
  if (state.guardian) {
    const to = headOf(state.guardian)
    emit({ type: 'lightning', from, to })
    hurtGuardian(state, to, 'lightning', emit)
  } else if (state.bricksLeft > 0) {
    const brick = minBy(bricksToBreak(state), (target) => -squaredDistance(from, target))
    emit({ type: 'lightning', from, to: { x: brick.x, y: brick.y } })
    hitBrick(state, brick, 'lightning', emit)
  }
}
