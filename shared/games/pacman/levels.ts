import { at, range } from '#shared/engine/basics.ts'
import { TICKS_PER_SECOND } from './actor.ts'

export const FRUIT_POINTS = {
  cherries: 100,
  strawberry: 300,
  peach: 500,
  apple: 700,
  grapes: 1000,
  flagship: 2000,
  bell: 3000,
  key: 5000,
} as const

export type Fruit = keyof typeof FRUIT_POINTS

/** In percent of 1.25 px a tick. */
export interface Speeds {
  pacMan: number
  pacManInFright: number
  ghost: number
  frightened: number
  tunnel: number
  elroy: readonly [number, number]
}

/** For the modes that set a pace of their own, and have no Cruise Elroy. */
export function speedsOf(pacMan: number, ghost: number): Speeds {
  const [frightened, tunnel] = [Math.round((ghost * 2) / 3), Math.round(ghost / 2)]
  return { pacMan, pacManInFright: pacMan + 10, ghost, frightened, tunnel, elroy: [ghost, ghost] }
}

interface LevelRules {
  speeds: Speeds
  /** Scatter, chase, scatter and so on; after the last, chase for good. */
  waveTicks: readonly number[]
  frightTicks: number
  /** Dots left when Blinky first speeds up. He does so again at half as many. */
  elroyDots: number
  /** The dots that each ghost counts before it leaves the house. */
  releaseDots: readonly number[]
  /** With no dot eaten for this long, the next ghost leaves anyway. */
  patienceTicks: number
  fruit: Fruit
}

/** Values by the first level that they hold for. */
type Table<Value> = Readonly<Record<number, Value>>

export const seconds = (count: number): number => count * TICKS_PER_SECOND

const SPEEDS: Table<Speeds> = {
  1: { pacMan: 80, pacManInFright: 90, ghost: 75, frightened: 50, tunnel: 40, elroy: [80, 85] },
  2: { pacMan: 90, pacManInFright: 95, ghost: 85, frightened: 55, tunnel: 45, elroy: [90, 95] },
  5: { pacMan: 100, pacManInFright: 100, ghost: 95, frightened: 60, tunnel: 50, elroy: [100, 105] },
  21: { pacMan: 90, pacManInFright: 90, ghost: 95, frightened: 60, tunnel: 50, elroy: [100, 105] },
}

const WAVE_TICKS: Table<number[]> = {
  1: [7, 20, 7, 20, 5, 20, 5].map(seconds),
  2: [...[7, 20, 7, 20, 5, 1033].map(seconds), 1],
  5: [...[5, 20, 5, 20, 5, 1037].map(seconds), 1],
}

// oxfmt-ignore
const FRIGHT_SECONDS: Table<number> = {
  1: 6, 2: 5, 3: 4, 4: 3, 5: 2, 6: 5, 7: 2, 9: 1, 10: 5, 11: 2, 12: 1, 14: 3, 15: 1, 17: 0, 18: 1, 19: 0,
}

const ELROY_DOTS: Table<number> = { 1: 20, 2: 30, 3: 40, 6: 50, 9: 60, 12: 80, 15: 100, 19: 120 }
const RELEASE_DOTS: Table<number[]> = { 1: [0, 0, 30, 60], 2: [0, 0, 0, 50], 3: [0, 0, 0, 0] }
const PATIENCE_SECONDS: Table<number> = { 1: 4, 5: 3 }

// oxfmt-ignore
const FRUITS: Table<Fruit> = {
  1: 'cherries', 2: 'strawberry', 3: 'peach', 5: 'apple', 7: 'grapes', 9: 'flagship', 11: 'bell', 13: 'key',
}

/** Every later level plays like this one. */
export const HARDEST_LEVEL = 21

function lookUp<Value>(table: Table<Value>, level: number): Value {
  return table[level] ?? lookUp(table, level - 1)
}

const LEVELS = range(HARDEST_LEVEL).map((index): LevelRules => {
  const level = index + 1
  return {
    speeds: lookUp(SPEEDS, level),
    waveTicks: lookUp(WAVE_TICKS, level),
    frightTicks: seconds(lookUp(FRIGHT_SECONDS, level)),
    elroyDots: lookUp(ELROY_DOTS, level),
    releaseDots: lookUp(RELEASE_DOTS, level),
    patienceTicks: seconds(lookUp(PATIENCE_SECONDS, level)),
    fruit: lookUp(FRUITS, level),
  }
})

export function levelRules(level: number): LevelRules {
  return at(LEVELS, Math.min(level, HARDEST_LEVEL) - 1)
}
