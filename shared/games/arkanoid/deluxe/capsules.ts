import { clamp, type Point } from '#shared/engine/basics.ts'
import { chance, randomInt, shuffled } from '#shared/engine/random.ts'
import { CAPSULE, FIELD, TICKS_PER_SECOND } from './field.ts'
import { DEGREE, FLATTEST, isRising, TURN, turnBetween, wrapped } from './heading.ts'
import { seatTouching } from './platforms.ts'
import { addLife, addPoints, CAPSULE_POINTS } from './scoring.ts'
import { addBall, POWERS, type CapsuleKind, type Emit, type Power, type State } from './state.ts'

export const MAX_BALLS = 18
export const CAPSULE_SPEED = 3
const MOST_FALLING = 3
const BRICKS_PER_CAPSULE = [8, 12] as const
const SPLIT_ANGLE = 24 * DEGREE

export const POWER_TICKS: Record<Power, number> = {
  wide: 20 * TICKS_PER_SECOND,
  laser: 8 * TICKS_PER_SECOND,
  catch: 15 * TICKS_PER_SECOND,
  slow: 10 * TICKS_PER_SECOND,
  pierce: 7 * TICKS_PER_SECOND,
  narrow: 8 * TICKS_PER_SECOND,
}

const BAG: readonly CapsuleKind[] = [
  ...(['multiball', 'multiball', 'multiball', 'wide', 'wide', 'laser', 'laser'] as const),
  ...(['pierce', 'catch', 'slow', 'narrow', 'narrow'] as const),
]
const PERCENT_OF_BAGS_WITH_LIFE = 25

function deal(state: State): CapsuleKind {
  const kind = state.bag.pop()
  if (kind) return kind
  const hasLife = chance(state.random, PERCENT_OF_BAGS_WITH_LIFE)
  state.bag = shuffled(state.random, hasLife ? [...BAG, 'life'] : BAG)
  return deal(state)
}

function drop(state: State, { x, y }: Point, kind: CapsuleKind, emit: Emit): void {
  const capsule = { x: clamp(x, CAPSULE.width, FIELD.width - CAPSULE.width), y, kind }
  state.capsules.push(capsule)
  emit({ type: 'capsule-dropped', capsule: { ...capsule } })
}

/** A gift is never the one to dodge. */
export function dropGift(state: State, place: Point, emit: Emit): void {
  const kind = deal(state)
  if (kind === 'narrow') dropGift(state, place, emit)
  else drop(state, place, kind, emit)
}

/** Every few bricks leave a capsule. */
export function countTowardsCapsule(state: State, place: Point, emit: Emit): void {
  if (--state.bricksToCapsule > 0 || state.capsules.length >= MOST_FALLING) return
  state.bricksToCapsule = randomInt(state.random, ...BRICKS_PER_CAPSULE)
  drop(state, place, deal(state), emit)
}

/** Each ball sends out two more. They set off upwards, so that all three can't be lost at once. */
function splitBalls(state: State): void {
  for (const ball of state.balls.slice()) {
    const upward = turnBetween(0, isRising(ball.heading) ? ball.heading : TURN / 2 - ball.heading)
    const middle = clamp(upward, SPLIT_ANGLE - FLATTEST, FLATTEST - SPLIT_ANGLE)
    for (const side of [-1, 1]) {
      if (state.balls.length >= MAX_BALLS) return
      addBall(state, ball, wrapped(middle + side * SPLIT_ANGLE)).isInPortal = ball.isInPortal
    }
  }
}

export function grant(state: State, kind: CapsuleKind, emit: Emit): void {
  if (kind === 'multiball') splitBalls(state)
  else if (kind === 'life') addLife(state, emit)
  else state.powers[kind] = POWER_TICKS[kind]
  if (kind === 'wide') state.powers.narrow = 0
  if (kind === 'narrow') state.powers.wide = 0
}

export function moveCapsules(state: State, emit: Emit): void {
  state.capsules = state.capsules.filter((capsule) => {
    capsule.y += CAPSULE_SPEED
    const seat = seatTouching(state, capsule, CAPSULE)
    if (seat < 0) return capsule.y < FIELD.height + CAPSULE.height
    emit({ type: 'capsule-caught', capsule, seat })
    grant(state, capsule.kind, emit)
    if (capsule.kind !== 'narrow') {
      state.capsulesCaught++
      addPoints(state, CAPSULE_POINTS, emit)
    }
    return false
  })
}

export function runDownPowers({ powers }: State, emit: Emit): void {
  for (const power of POWERS) {
    if (powers[power] > 0 && --powers[power] === 0) emit({ type: 'power-ended', power })
  }
}
