import { rate, rating, type Rating } from 'openskill'
import { at, clamp, range } from '#shared/engine/basics.ts'
import { seedRandom, shuffled } from '#shared/engine/random.ts'

const UPDATES = 50_000
const MAX_ORDERS = 200

/** Two entrants, by their indexes. */
export interface Meeting {
  pair: [number, number]
  /** Missing in a draw. */
  winner?: number
}

/**
 * OpenSkill takes one match at a time, so the later ones weigh more. A tournament's matches have no order:
 * this is the mean over many, which are always the same.
 */
export function ratingsOf(entrants: number, meetings: readonly Meeting[]): Rating[] {
  const orders = clamp(Math.floor(UPDATES / meetings.length), 1, MAX_ORDERS)
  const random = seedRandom(0)
  const results = range(orders).map(() => rateInOrder(entrants, shuffled(random, meetings)))
  const mean = (index: number, key: 'mu' | 'sigma'): number =>
    results.reduce((sum, each) => sum + at(each, index)[key], 0) / orders
  return range(entrants).map((index) => ({ mu: mean(index, 'mu'), sigma: mean(index, 'sigma') }))
}

function rateInOrder(entrants: number, meetings: readonly Meeting[]): Rating[] {
  const ratings = range(entrants).map(() => rating())
  for (const { pair, winner } of meetings) {
    // A bot's skill does not drift, which is what tau allows for.
    const rated = rate(
      pair.map((index) => [at(ratings, index)]),
      { score: pair.map((index) => Number(index === winner)), tau: 0 },
    )
    for (const [side, index] of pair.entries()) ratings[index] = at(at(rated, side), 0)
  }
  return ratings
}
