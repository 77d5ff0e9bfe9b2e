import type { Point } from '#shared/engine/basics.ts'
import { seedRandom, type Random } from '#shared/engine/random.ts'
import type { Options } from './options.ts'

export const SIZE = 9
export const TICKS_PER_SECOND = 8

export type Event = { type: 'catch'; at: Point }

export interface State {
  random: Random
  net: Point
  firefly: Point
  score: number
  ticksLeft: number
}

export function start({ seconds }: Options, seed: number): State {
  const ticksLeft = seconds * TICKS_PER_SECOND
  return { random: seedRandom(seed), net: { x: 4, y: 4 }, firefly: { x: 7, y: 4 }, score: 0, ticksLeft }
}
