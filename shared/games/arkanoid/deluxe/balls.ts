// A ball flies in strides shorter than itself, one axis at a time. A stride that would end inside something is
// not taken, and the ball turns round instead. So it is never inside anything, however fast it goes.
import { at, type Point } from '#shared/engine/basics.ts'
import { randomInt } from '#shared/engine/random.ts'
import { bricksTouching, hitBrick } from './bricks.ts'
import { TUNINGS } from './difficulties.ts'
import {
  BALL_RADIUS,
  FIELD,
  FINE,
  firstLevelOf,
  isWithin,
  overlaps,
  PORTAL_RADIUS,
  TICKS_PER_SECOND,
} from './field.ts'
import { hurtGuardian, partTouching } from './fight.ts'
import { along, DEGREE, headingTo, isRising, mirrored, steepened, TURN, turnBetween } from './heading.ts'
import { callLightning, curveBall, isHelping } from './help.ts'
import { isBreakable, type Brick } from './level.ts'
import { carry, headingOff, seatTouching } from './platforms.ts'
import { placeOf, type Ball, type Emit, type State } from './state.ts'

const BALL_SIZE = { width: 2 * BALL_RADIUS, height: 2 * BALL_RADIUS }
const LONGEST_STRIDE = 3 * FINE

/** In `FINE` parts of a pixel a tick. */
const SPEED = { first: 1440, perLevel: 24, fromHeat: 480 }
export const FULL_HEAT = 70 * TICKS_PER_SECOND
const SLOW_PERCENT = 66
/** `slow` wears off over this long, so that the ball never jumps in speed. */
const SLOW_FADE_TICKS = 90

const HOLD_TICKS = 3 * TICKS_PER_SECOND

/** A ball that is idle so long bounces a little askew, which breaks any loop. Later still it is fetched back. */
const IDLE_TICKS = { askew: 3 * TICKS_PER_SECOND, recalled: 10 * TICKS_PER_SECOND }
const ASKEW = 9 * DEGREE

/** Which way the surfaces face that stop a ball on each axis. */
const FACING = { x: TURN / 4, y: 0 }

export function ballSpeed({ isOwnLevel, world, level, heat, difficulty, powers }: State): number {
  const stage = isOwnLevel ? firstLevelOf(world) : level
  const full = SPEED.first + SPEED.perLevel * (stage - 1) + (SPEED.fromHeat * heat) / FULL_HEAT
  const slowed = 100 - ((100 - SLOW_PERCENT) * Math.min(powers.slow, SLOW_FADE_TICKS)) / SLOW_FADE_TICKS
  return Math.floor((full * slowed * TUNINGS[difficulty].speedPercent) / 10_000)
}

export function hold(state: State, ball: Ball, seat: number, offset: number, ticksLeft = HOLD_TICKS): void {
  ball.hold = { seat, offset, ticksLeft }
  ball.idleTicks = 0
  carry(state, ball)
}

function turn(state: State, ball: Ball, heading: number): void {
  const skew = ball.idleTicks > IDLE_TICKS.askew ? randomInt(state.random, -ASKEW, ASKEW) : 0
  ball.heading = steepened(heading + skew)
}

/** True if the bricks stop it. */
function meetBricks(state: State, ball: Ball, near: readonly Brick[], emit: Emit): boolean {
  const exact = { x: ball.x / FINE, y: ball.y / FINE }
  let isStopped = false
  for (const brick of near) {
    if (brick.hits === 0 || !overlaps(brick, state.brickSize, exact, BALL_SIZE)) continue
    if (isBreakable(brick)) {
      hitBrick(state, brick, 'ball', emit)
      ball.idleTicks = 0
    } else if (!isStopped) emit({ type: 'clang', place: placeOf(ball) })
    isStopped ||= !isBreakable(brick) || state.powers.pierce === 0
  }
  return isStopped
}

function isInWall({ x, y }: Ball): boolean {
  const margin = BALL_RADIUS * FINE
  return x < margin || x > FIELD.width * FINE - margin || y < margin
}

function meetGuardian(state: State, ball: Ball, emit: Emit): void {
  const place = placeOf(ball)
  const part = partTouching(state, place, BALL_RADIUS)
  if (!part) return
  const outward = headingTo(part, place)
  if (Math.abs(turnBetween(ball.heading, outward)) <= TURN / 4) return
  turn(state, ball, mirrored(ball.heading, outward))
  if (part.isArmour) return emit({ type: 'clang', place })
  ball.idleTicks = 0
  hurtGuardian(state, place, 'ball', emit)
}

/** A platform's ends count too, so a late dash still saves a ball. */
function meetPlatforms(state: State, ball: Ball, emit: Emit): void {
  if (isRising(ball.heading)) return
  const place = placeOf(ball)
  const seat = seatTouching(state, place, BALL_SIZE)
  if (seat < 0) return
  const platform = at(state.platforms, seat)
  ball.heading = headingOff(platform, place.x - platform.x)
  ball.idleTicks = 0
  state.combo = 0
  if (state.powers.catch > 0) hold(state, ball, seat, place.x - platform.x)
  emit({ type: ball.hold ? 'ball-caught' : 'bounce', place, seat })
  if (isHelping(state)) callLightning(state, place, emit)
}

function meetPortals(state: State, ball: Ball, emit: Emit): void {
  const { portals } = state
  const place = placeOf(ball)
  const entered = portals.findIndex((portal) => isWithin(portal, place, PORTAL_RADIUS))
  const isEntering = entered >= 0 && !ball.isInPortal && portals.length > 1
  ball.isInPortal = entered >= 0
  if (!isEntering) return
  const to: Point = at(portals, (entered + 1) % portals.length)
  ball.x = to.x * FINE
  ball.y = to.y * FINE
  turn(state, ball, ball.heading)
  emit({ type: 'portal', from: at(portals, entered), to })
}

function fly(state: State, ball: Ball, speed: number, emit: Emit): void {
  const strides = Math.ceil(speed / LONGEST_STRIDE)
  const reach = 2 * (BALL_RADIUS + speed / FINE + 1)
  const near = bricksTouching(state, placeOf(ball), { width: reach, height: reach })
  const isNearGuardian = partTouching(state, placeOf(ball), reach) !== undefined
  for (let stride = 0; stride < strides && !ball.hold; stride++) {
    for (const axis of ['x', 'y'] as const) {
      const length = along(ball.heading, speed / strides)[axis]
      ball[axis] += length
      const isWall = isInWall(ball)
      if (!isWall && !meetBricks(state, ball, near, emit)) continue
      ball[axis] -= length
      turn(state, ball, mirrored(ball.heading, FACING[axis]))
      if (isWall) emit({ type: 'wall', place: placeOf(ball) })
    }
    if (isNearGuardian) meetGuardian(state, ball, emit)
    meetPlatforms(state, ball, emit)
  }
  meetPortals(state, ball, emit)
}

export function moveBalls(state: State, emit: Emit): void {
  const speed = ballSpeed(state)
  for (const ball of state.balls) {
    if (ball.hold) continue
    if (isHelping(state)) curveBall(state, ball)
    fly(state, ball, speed, emit)
    if (++ball.idleTicks < IDLE_TICKS.recalled) continue
    emit({ type: 'ball-recalled', place: placeOf(ball) })
    hold(state, ball, 0, BALL_RADIUS)
    if (isHelping(state)) callLightning(state, placeOf(ball), emit)
  }
  state.balls = state.balls.filter((ball) => {
    const hasFallen = ball.y > (FIELD.height + BALL_RADIUS) * FINE
    if (hasFallen) emit({ type: 'ball-fell', place: placeOf(ball) })
    return !hasFallen
  })
}
