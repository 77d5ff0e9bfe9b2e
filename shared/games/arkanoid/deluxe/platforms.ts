import { at, clamp, type Point, type Size } from '#shared/engine/basics.ts'
import { FULL_TILT, type Intent } from './actions.ts'
import { TUNINGS } from './difficulties.ts'
import { BALL_RADIUS, FIELD, FINE, overlaps, PLATFORM_HEIGHT } from './field.ts'
import { DEGREE, wrapped } from './heading.ts'
import type { Ball, Platform, State } from './state.ts'

const WIDTH = { shared: -8, wide: 56, narrow: -28 }
const GROWTH = 4

/** In pixels a tick. A key starts gently, so that a tap is a small step. */
export const SPEED = { keyStart: 4, keys: 12, stick: 15, pointer: 48 } as const

/** How far from straight up a ball leaves a platform's middle, and its very end. */
const LEAST_ANGLE = 6 * DEGREE
const MOST_ANGLE = 60 * DEGREE

export function fullWidth({ difficulty, platforms, powers }: State): number {
  return (
    TUNINGS[difficulty].platformWidth +
    (platforms.length > 1 ? WIDTH.shared : 0) +
    (powers.wide > 0 ? WIDTH.wide : 0) +
    (powers.narrow > 0 ? WIDTH.narrow : 0)
  )
}

function wantedMove({ x, dx }: Platform, { device, amount }: Intent): number {
  if (device === 'pointer') return clamp(amount - x, -SPEED.pointer, SPEED.pointer)
  if (device === 'stick') return Math.round((amount * SPEED.stick) / FULL_TILT)
  return amount * clamp(amount * dx + 1, SPEED.keyStart, SPEED.keys)
}

export function movePlatform(state: State, platform: Platform, intent: Intent): void {
  platform.width += clamp(fullWidth(state) - platform.width, -GROWTH, GROWTH)
  const half = platform.width / 2
  const x = clamp(platform.x + wantedMove(platform, intent), half, FIELD.width - half)
  platform.dx = x - platform.x
  platform.x = x
}

/** The seat of the nearest platform that touches a box, or swept over it in this tick; else -1. */
export function seatTouching({ platforms }: State, place: Point, size: Size): number {
  return platforms.findLastIndex(({ x, y, dx, width }) =>
    overlaps({ x: x - dx / 2, y }, { width: width + Math.abs(dx), height: PLATFORM_HEIGHT }, place, size),
  )
}

/** The heading of a ball that leaves a platform so many pixels right of its middle. */
export function headingOff({ width }: Platform, offset: number): number {
  const share = Math.min(1, Math.abs(offset) / (width / 2))
  const angle = LEAST_ANGLE + Math.round(share * (MOST_ANGLE - LEAST_ANGLE))
  return wrapped(offset < 0 ? -angle : angle)
}

/** Keeps a held ball on its platform, facing the way that it will leave. */
export function carry({ platforms }: State, ball: Ball): void {
  if (!ball.hold) return
  const platform = at(platforms, ball.hold.seat)
  const reach = platform.width / 2 - BALL_RADIUS
  const offset = clamp(ball.hold.offset, -reach, reach)
  ball.x = (platform.x + offset) * FINE
  ball.y = (platform.y - PLATFORM_HEIGHT / 2 - BALL_RADIUS) * FINE
  ball.heading = headingOff(platform, offset)
}
