// Angles in whole numbers. `Math.sin` may differ in its last bit between machines, which would spoil replays.
import { clamp, type Point } from '#shared/engine/basics.ts'

/** A heading is in tenths of a degree, clockwise from straight up. */
export const DEGREE = 10
export const TURN = 360 * DEGREE
const HALF_TURN = TURN / 2
const QUARTER_TURN = TURN / 4

/** No ball flies further than this from the vertical. */
export const FLATTEST = 64 * DEGREE

export function wrapped(heading: number): number {
  return ((heading % TURN) + TURN) % TURN
}

/** The shorter way round from one heading to another. Clockwise is positive. */
export function turnBetween(from: number, to: number): number {
  return wrapped(to - from + HALF_TURN) - HALF_TURN
}

/** The sine times a length, by Bhaskara's formula, which is right to a fifth of a percent. */
export function sine(angle: number, length: number): number {
  const part = wrapped(angle) % HALF_TURN
  const product = part * (HALF_TURN - part)
  const size = (16 * product * length) / (5 * HALF_TURN * HALF_TURN - 4 * product)
  return (wrapped(angle) < HALF_TURN ? size : -size) | 0
}

export function along(heading: number, length: number): Point {
  return { x: sine(heading, length), y: sine(heading - QUARTER_TURN, length) }
}

/** Right to a third of a degree. */
export function headingTo(from: Point, to: Point): number {
  const [across, up] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)]
  const slope = Math.min(across, up) / Math.max(across, up, 1)
  const small = Math.round(slope * (450 + 156 * (1 - slope)))
  const fromVertical = across <= up ? small : QUARTER_TURN - small
  const rightward = to.y <= from.y ? fromVertical : HALF_TURN - fromVertical
  return wrapped(to.x >= from.x ? rightward : -rightward)
}

export function isRising(heading: number): boolean {
  return Math.abs(turnBetween(0, heading)) < QUARTER_TURN
}

/** After a bounce off a surface that faces this way, or the opposite way. */
export function mirrored(heading: number, facing: number): number {
  return wrapped(2 * facing + HALF_TURN - heading)
}

/** The nearest heading that is not too flat. */
export function steepened(heading: number): number {
  const vertical = isRising(heading) ? 0 : HALF_TURN
  return wrapped(vertical + clamp(turnBetween(vertical, heading), -FLATTEST, FLATTEST))
}
