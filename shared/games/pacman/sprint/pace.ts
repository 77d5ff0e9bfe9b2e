// Sprint's figures. Everything is faster and worth more at a higher pace.
import { at } from '#shared/engine/basics.ts'
import { FRUIT_POINTS, seconds, speedsOf, type Fruit, type Speeds } from '../levels.ts'

interface PaceRules {
  speeds: Speeds
  frightTicks: number
  fruit: Fruit
}

const PACES = (Object.keys(FRUIT_POINTS) as Fruit[]).map((fruit, index): PaceRules => ({
  speeds: speedsOf(85 + 4 * index, +process.env.GS! + 3 * index),
  frightTicks: seconds(+process.env.F!) - 15 * index,
  fruit,
}))

export const TOP_PACE = PACES.length

/** The pace rises by one for so long survived, and a death takes so much off it. */
export const PACE_TICKS = seconds(+process.env.T!)
export const PACE_LOST = +process.env.L!

/** What each ghost of a chain is worth. The last rung repeats. */
const LADDER = [200, 400, 800, 1600, 2000, 2500, 3000, 4000, 5000]

export function paceRules(pace: number): PaceRules {
  return at(PACES, pace - 1)
}

export function ladderPoints(ghostsEaten: number): number {
  return at(LADDER, Math.min(ghostsEaten, LADDER.length - 1))
}
