import { at, minBy, type Point } from '#shared/engine/basics.ts'
import { CAPSULE_SPEED } from '../capsules.ts'
import { BALL_RADIUS, FIELD, PLATFORM_HEIGHT } from '../field.ts'
import { HAZARD_SPEED } from '../fight.ts'
import { motionOf } from '../scene.ts'
import type { Platform, State } from '../state.ts'

/** Where and when something comes down to a platform's height. */
export interface Landing {
  x: number
  ticks: number
}

const ROOM = FIELD.width - 2 * BALL_RADIUS

/** Where a ball is that would be at `x` if there were no walls. */
export function folded(x: number): number {
  const along = Math.abs(x - BALL_RADIUS) % (2 * ROOM)
  return BALL_RADIUS + (along <= ROOM ? along : 2 * ROOM - along)
}

/** Whether no other platform is nearer, so that two bots don't run for the same thing. */
function isOwn({ platforms }: State, platform: Platform, { x }: Landing): boolean {
  return minBy(platforms, (other) => Math.abs(other.x - x)) === platform
}

/** The falling balls that a seat should take, soonest first. Bricks in the way are left out of account. */
export function ballLandings(state: State, seat: number): Landing[] {
  const platform = at(state.platforms, seat)
  return state.balls
    .map((ball) => motionOf(state, ball))
    .filter(({ y, dy }) => dy > 0 && y < platform.y + PLATFORM_HEIGHT)
    .map(({ x, y, dx, dy }) => {
      const ticks = Math.max(0, (platform.y - PLATFORM_HEIGHT / 2 - BALL_RADIUS - y) / dy)
      return { x: folded(x + dx * ticks), ticks }
    })
    .filter((landing) => isOwn(state, platform, landing))
    .sort((first, second) => first.ticks - second.ticks)
}

function landingOf({ x, y }: Point, dx: number, dy: number, platform: Platform): Landing {
  const ticks = Math.max(0, (platform.y - PLATFORM_HEIGHT - y) / dy)
  return { x: x + dx * ticks, ticks }
}

/** The first good capsule that a seat can fetch at this speed, and still be back for the ball. */
export function capsuleInReach(
  state: State,
  seat: number,
  speed: number,
  ball?: Landing,
): Landing | undefined {
  const platform = at(state.platforms, seat)
  const ticksBetween = (from: number, to: number): number =>
    Math.max(0, Math.abs(from - to) - platform.width / 3) / speed
  return state.capsules
    .filter(({ kind, y }) => kind !== 'narrow' && y < platform.y)
    .map((capsule) => landingOf(capsule, 0, CAPSULE_SPEED, platform))
    .filter((landing) => isOwn(state, platform, landing))
    .filter(({ x, ticks }) => ticksBetween(platform.x, x) <= ticks + 4)
    .filter(({ x, ticks }) => !ball || ticks + ticksBetween(x, ball.x) + 10 < ball.ticks)
    .sort((first, second) => first.ticks - second.ticks)[0]
}

/** All that would narrow a platform. */
export function threatLandings(state: State, platform: Platform): Landing[] {
  return [
    ...state.capsules
      .filter(({ kind }) => kind === 'narrow')
      .map((capsule) => landingOf(capsule, 0, CAPSULE_SPEED, platform)),
    ...state.hazards.map((hazard) => landingOf(hazard, hazard.dx, HAZARD_SPEED, platform)),
  ]
}

/** Where a seat waits: the middle of its share of the field. */
export function homeOf({ platforms }: State, seat: number): number {
  return (FIELD.width * (2 * seat + 1)) / (2 * platforms.length)
}

/** A serve waits long enough to see the new level. */
export function wantsToFire({ phase, phaseTicks }: State): boolean {
  return phase === 'playing' || (phase === 'serving' && phaseTicks > 60)
}
