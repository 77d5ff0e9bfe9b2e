// Models of people, against which new play is tuned. The figures are guesses, not a study of anyone.
import { lerp } from '#shared/engine/basics.ts'
import { randomInt, type Random } from '#shared/engine/random.ts'

/** Each run draws its own value from between the two. */
type Spread = readonly [least: number, most: number]

export interface Person {
  name: string
  /** How late it sees the scene. */
  lateMs: Spread
  /** The standard deviation of where it expects a ball: shares of the sideways travel left, and of the field. */
  landingError: { travel: number; field: number }
  /** The share of its turns that it misses. */
  missedTurns: Spread
  /** It notices hunters within so many steps. */
  noticeSteps: number
  /** In Deluxe it points at where it wants to be. Otherwise it steers by keys. */
  hasMouse?: boolean
}

export const CHILD: Person = {
  name: 'child',
  lateMs: [350, 400],
  landingError: { travel: 0.22, field: 0.015 },
  missedTurns: [0.12, 0.12],
  noticeSteps: 6,
}

export const CASUAL: Person = {
  name: 'casual',
  lateMs: [200, 250],
  landingError: { travel: 0.14, field: 0.015 },
  missedTurns: [0.04, 0.08],
  noticeSteps: 10,
}

export const PRACTISED: Person = {
  name: 'practised',
  lateMs: [200, 200],
  landingError: { travel: 0.05, field: 0 },
  missedTurns: [0.02, 0.02],
  noticeSteps: 14,
}

export function withMouse(person: Person): Person {
  return { ...person, name: `${person.name} by mouse`, hasMouse: true }
}

const JUDGEMENTS_PER_SECOND = 6

/** How much of an error is left at the next judgement. It has mostly changed after a second. */
const ERROR_KEPT = 0.8

/** Above 0 and below 1. */
export function uniform(random: Random): number {
  return randomInt(random, 1, 2 ** 30 - 1) / 2 ** 30
}

export function drawFrom(random: Random, [least, most]: Spread): number {
  return lerp(least, most, uniform(random))
}

/** With a standard deviation of 1, by the Box-Muller transform. */
function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(uniform(random))) * Math.cos(2 * Math.PI * uniform(random))
}

/** Shows each scene some ticks after it happened. */
export class LateEyes<Scene> {
  readonly lateTicks: number
  private readonly scenes: Scene[] = []

  constructor(person: Person, ticksPerSecond: number, random: Random) {
    this.lateTicks = Math.round((drawFrom(random, person.lateMs) * ticksPerSecond) / 1000)
  }

  /** Call on every tick. Until a scene is old enough, it gives the first. */
  see(now: Scene): Scene {
    this.scenes.push(now)
    if (this.scenes.length > this.lateTicks + 1) this.scenes.shift()
    return this.scenes[0] ?? now
  }
}

/** Whether a stand-in judges afresh on this tick. It does on tick 0. */
export function isJudging(tick: number, ticksPerSecond: number): boolean {
  return (tick * JUDGEMENTS_PER_SECOND) % ticksPerSecond < JUDGEMENTS_PER_SECOND
}

/** Each call, one per judgement, gives an error near the last. Their standard deviation is 1. */
export function driftingError(random: Random): () => number {
  let error = normal(random)
  return () => (error = ERROR_KEPT * error + Math.sqrt(1 - ERROR_KEPT ** 2) * normal(random))
}
