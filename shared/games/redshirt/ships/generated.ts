import { deriveSeed, pick, randomInt, seedRandom, shuffled, type Random } from '#shared/engine/random.ts'
import { ALGORITHM_IDS } from '#shared/maze/algorithms/index.ts'
import type { Board } from '#shared/maze/board.ts'
import { carveWith } from '#shared/maze/generate.ts'
import { shapeMirrored, type MirroredPlan } from '#shared/maze/mirrored.ts'
import { DECK_SIZE, layoutOf, type Deck } from '../deck.ts'
import { fixedDeck } from './index.ts'

/** From the maze code's marks to a deck's. The house becomes the bridge. */
const MARKS: Readonly<Record<string, string>> = { '#': 'X', o: '*', H: 'B', P: 'S' }

const PILL_SPOTS = [
  [1, 2],
  [17, 2],
  [1, 19],
  [17, 19],
] as const

function planShip(random: Random): MirroredPlan {
  const lane = randomInt(random, 3, 4)
  const middle = pick(random, [[9], [8, 10]])
  const tunnelRow = randomInt(random, 3, 5)
  return {
    ...DECK_SIZE,
    xs: [1, lane, 6, ...middle, 12, 18 - lane, 17],
    ys: [1, 3, 5, 7, randomInt(random, 9, 10), 12, 14, 16, 18, 20],
    ring: { left: 2, top: 3, right: 3 + middle.length, bottom: 5 },
    tunnelRows: [tunnelRow],
    narrowRows: pick(random, [[tunnelRow], [3, 4, 5]]),
    startRow: 7,
    loops: { min: 18, max: 24 },
    fewestBends: 18,
    largestBlock: 5,
  }
}

/** A ship of Deep Space. It has as many pills as Voyage's ship of that number, four at most. */
export function generateDeck(seed: number, ship: number): Deck {
  const random = seedRandom(deriveSeed(seed, ship))
  const carve = carveWith(pick(random, ALGORITHM_IDS), random)
  let board: Board | undefined
  while (!board) board = shapeMirrored(planShip(random), carve, random)

  // A bridge has a door aft as well as forward.
  board.put(9, 11, '-')
  const pillCount = layoutOf(fixedDeck(ship)).pills.length
  for (const [x, y] of shuffled(random, PILL_SPOTS).slice(0, pillCount)) board.put(x, y, 'o')
  return board.rows().map((row) => row.replaceAll(/./g, (tile) => MARKS[tile] ?? 'o'))
}
