import { at, type Point } from '#shared/engine/basics.ts'
import { bricksTouching, hitBrick } from './bricks.ts'
import { hurtGuardian, partTouching } from './fight.ts'
import { isBreakable } from './level.ts'
import type { Emit, State } from './state.ts'

/** Longer than its step, so that it misses nothing on its way. */
const LASER = { width: 4, height: 18 } as const
export const LASER_SPEED = 14
/** From a platform's end to its cannon. */
export const CANNON_INSET = 10
const RELOAD_TICKS = 26

export function workCannons(state: State, seat: number, isFiring: boolean, emit: Emit): void {
  const platform = at(state.platforms, seat)
  platform.reload = Math.max(0, platform.reload - 1)
  if (!isFiring || state.powers.laser === 0 || platform.reload > 0) return
  platform.reload = RELOAD_TICKS
  const { x, y, width } = platform
  for (const side of [-1, 1]) state.lasers.push({ x: x + side * (width / 2 - CANNON_INSET), y })
  emit({ type: 'laser', place: { x, y }, seat })
}

/** True if the laser has met something. */
function strike(state: State, laser: Point, emit: Emit): boolean {
  const brick = bricksTouching(state, laser, LASER).at(-1)
  const part = partTouching(state, laser, LASER.width)
  if (brick && isBreakable(brick)) hitBrick(state, brick, 'laser', emit)
  else if (part && !part.isArmour) hurtGuardian(state, laser, 'laser', emit)
  else if (brick ?? part) emit({ type: 'clang', place: laser })
  else return false
  return true
}

export function moveLasers(state: State, emit: Emit): void {
  state.lasers = state.lasers.filter((laser) => {
    laser.y -= LASER_SPEED
    return laser.y > 0 && !strike(state, laser, emit)
  })
}
