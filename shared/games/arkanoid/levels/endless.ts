import { range } from '#shared/engine/basics.ts'
import { deriveSeed, pick, randomInt, seedRandom, shuffled, type Random } from '#shared/engine/random.ts'
import { BRICK, FIELD } from '../field.ts'
import { HARD_TYPE, NORMAL_TYPE, type Level } from '../level.ts'

/** The left half is made, and mirrored. */
const HALF_COLUMNS = FIELD.width / BRICK.width / 2
const MAX_ROWS = 24
/** Any lower, and the ball could come back sooner than the platform can follow. */
const LOWEST_EDGE = 280

interface Cell {
  /** From the middle outwards. */
  column: number
  /** From the top. */
  row: number
}

/** Ranks the cells: the lowest get a brick, so that any number of them forms a pattern. */
type Motif = (cell: Cell, rows: number, period: number) => number

const fromMiddle = (row: number, rows: number): number => Math.abs(2 * row + 1 - rows) >> 1

const MOTIFS: readonly Motif[] = [
  ({ column, row }, rows, period) => (2 * column + fromMiddle(row, rows)) % (period + 2), // diamonds
  ({ column, row }, _, period) => (row + column) % period, // chevrons
  ({ column, row }, _, period) => (row + HALF_COLUMNS - column) % period, // roofs
  ({ column, row }, rows, period) => Math.max(2 * column, fromMiddle(row, rows)) % period, // frames
  ({ column, row }) => (column + (row >> 1)) % 2, // checks
  ({ column, row }, rows) => 2 * column + fromMiddle(row, rows), // a gem
  ({ column, row }, rows) => Math.abs(2 * column - fromMiddle(row, rows)), // a cross
  ({ column, row }, rows) => 2 * column - fromMiddle(row, rows), // an hourglass
  ({ column, row }, _, period) => 2 * (column % 2) + Number(row % period === 0), // pillars
]

function ranked(random: Random, cells: readonly Cell[], rows: number): Cell[] {
  const motif = pick(random, MOTIFS)
  const period = randomInt(random, 3, 5)
  // Among equals, cells near the middle row come first, so that a pattern runs out evenly.
  const rank = (cell: Cell): number => motif(cell, rows, period) * MAX_ROWS + fromMiddle(cell.row, rows)
  return shuffled(random, cells).sort((first, second) => rank(first) - rank(second))
}

/** Each level takes more hits than the last and hangs lower, until the field is full of hard bricks. */
export function endlessLevel(seed: number, level: number): Level {
  const random = seedRandom(deriveSeed(seed, level))
  const pairs = Math.min(6 + 2 * level, MAX_ROWS * HALF_COLUMNS - 16)
  const hardPairs = Math.min(level - 1, pairs)
  const rows = Math.min(MAX_ROWS, Math.ceil(pairs / 2) + randomInt(random, 0, 2))
  const top = Math.min(50 + 5 * level, LOWEST_EDGE - rows * BRICK.height)

  const cells = range(rows).flatMap((row) => range(HALF_COLUMNS).map((column) => ({ column, row })))
  const laid = ranked(random, cells, rows).slice(0, pairs)
  const hard = new Set(ranked(random, laid, rows).slice(0, hardPairs))
  return laid.flatMap((cell): Level => {
    const y = top + cell.row * BRICK.height
    const type = hard.has(cell) ? HARD_TYPE : NORMAL_TYPE
    const x = FIELD.width / 2 + cell.column * BRICK.width
    return [
      [FIELD.width - BRICK.width - x, y, type],
      [x, y, type],
    ]
  })
}
