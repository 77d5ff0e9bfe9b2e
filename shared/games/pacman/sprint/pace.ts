// Sprint's figures. Everything is faster and worth more at a higher pace.
import { at } from '#shared/engine/basics.ts'
import { FRUIT_POINTS, seconds, speedsOf, type Fruit, type Speeds } from '../levels.ts'

interface PaceRules {
  speeds: Speeds
  frightTicks: number
  fruit: Fruit
}

const PACES = (Object.keys(FRUIT_POINTS) as Fruit[]).map((fruit, index): PaceRules => ({
  speeds: speedsOf(85 + 7 * index, 75 + 7 * index),
  frightTicks: seconds(7) - 20 * index,
  fruit,
}))

export const TOP_PACE = PACES.length

/** The pace rises by one for so long survived, and a death takes so much off it. */
export const PACE_TICKS = seconds(15)
export const PACE_LOST = 3

/** Every so many dots without a stop at a wall, they are worth once more, up to a limit. */
export const STREAK_DOTS = 20
export const TOP_STREAK = 10

/** A touch of a wall that is shorter than this is forgiven. */
export const STOP_TICKS = 4

/** What each ghost of a chain is worth. The last rung repeats. */
const LADDER = [200, 400, 800, 1600, 2000, 2500, 3000, 4000, 5000]

export function paceRules(pace: number): PaceRules {
  return at(PACES, pace - 1)
}

export function streakFactor(dots: number): number {
  return Math.min(TOP_STREAK, 1 + Math.floor(dots / STREAK_DOTS))
}

export function ladderPoints(ghostsEaten: number): number {
  return at(LADDER, Math.min(ghostsEaten, LADDER.length - 1))
}
