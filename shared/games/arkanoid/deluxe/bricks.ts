import type { Point, Size } from '#shared/engine/basics.ts'
import { countTowardsCapsule, dropGift } from './capsules.ts'
import { overlaps } from './field.ts'
import { isBreakable, type Brick } from './level.ts'
import { addPoints, countHit } from './scoring.ts'
import type { Cause, Emit, State } from './state.ts'

/** Long enough to watch a chain run. */
const FUSE_TICKS = 5

export function bricksTouching({ bricks, brickSize }: State, place: Point, size: Size): Brick[] {
  return bricks.filter((brick) => overlaps(brick, brickSize, place, size))
}

/** Blasts, lightning and a piercing ball break a hard brick at once. */
export function hitBrick(state: State, brick: Brick, cause: Cause, emit: Emit): void {
  if (!isBreakable(brick) || brick.hits === 0) return
  const isGentle = cause === 'laser' || (cause === 'ball' && state.powers.pierce === 0)
  brick.hits = isGentle ? brick.hits - 1 : 0
  if (cause !== 'lightning') state.dryTicks = 0
  const points = countHit(state)
  emit({ type: 'brick', brick: { ...brick }, cause, combo: state.combo, points })
  addPoints(state, points, emit)
  if (brick.hits > 0) return

  state.bricks.splice(state.bricks.indexOf(brick), 1)
  state.bricksLeft--
  state.bricksBroken++
  if (brick.kind === 'explosive') state.fuses.push({ x: brick.x, y: brick.y, ticksLeft: FUSE_TICKS })
  if (brick.kind === 'gift') dropGift(state, brick, emit)
  else countTowardsCapsule(state, brick, emit)
}

/** A blast breaks the eight bricks around it. */
export function burnFuses(state: State, emit: Emit): void {
  const due = state.fuses.filter((fuse) => --fuse.ticksLeft === 0)
  state.fuses = state.fuses.filter((fuse) => fuse.ticksLeft > 0)
  const reach = { width: 2 * state.brickSize.width, height: 2 * state.brickSize.height }
  for (const { x, y } of due) {
    emit({ type: 'blast', place: { x, y } })
    for (const brick of bricksTouching(state, { x, y }, reach)) hitBrick(state, brick, 'blast', emit)
  }
}

/** One that runs into a ball is hit by it, so no ball is ever pushed into anything. */
export function moveBricks({ bricks }: State): void {
  for (const brick of bricks) {
    const { lane } = brick
    if (!lane || lane.left === lane.right) continue
    if (brick.x + lane.dx < lane.left || brick.x + lane.dx > lane.right) lane.dx = -lane.dx
    brick.x += lane.dx
  }
}
