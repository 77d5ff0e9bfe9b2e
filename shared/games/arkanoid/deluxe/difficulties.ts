import type { Difficulty } from '../options.ts'
import { TICKS_PER_SECOND } from './field.ts'

/** All in which Deluxe's difficulties differ. */
interface Tuning {
  speedPercent: number
  platformWidth: number
  /** Lightning ends a level only once nothing has been hit for so long, as when the last brick is walled in. */
  lastStrikeTicks: number
  /** A cleared level pays so much for each second that is left of `QUICK_TICKS`. */
  pointsPerSecond: number
}

export const QUICK_TICKS = 90 * TICKS_PER_SECOND

export const TUNINGS: Record<Difficulty, Tuning> = {
  EASY: { speedPercent: 82, platformWidth: 128, lastStrikeTicks: 0, pointsPerSecond: 0 },
  NORMAL: { speedPercent: 100, platformWidth: 96, lastStrikeTicks: 0, pointsPerSecond: 0 },
  HARD: { speedPercent: 100, platformWidth: 62, lastStrikeTicks: 60 * TICKS_PER_SECOND, pointsPerSecond: 50 },
}
