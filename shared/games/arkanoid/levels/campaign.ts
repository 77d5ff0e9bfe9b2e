import { NORMAL_TYPE, type Level } from '../level.ts'
import * as early from './early.ts'
import * as late from './late.ts'

/** MLGame's first level. */
const FIRST: Level = [35, 60, 85, 110, 135].map((x) => [x, 50, NORMAL_TYPE])

export const CAMPAIGN = [
  { name: 'warm-up', bricks: FIRST },
  { name: 'pyramid', bricks: early.PYRAMID },
  { name: 'arrow', bricks: early.ARROW },
  { name: 'smile', bricks: early.SMILE },
  { name: 'heart', bricks: early.HEART },
  { name: 'umbrella', bricks: early.UMBRELLA },
  { name: 'zigzag', bricks: early.ZIGZAG },
  { name: 'attic', bricks: early.ATTIC },
  { name: 'fish', bricks: early.FISH },
  { name: 'key', bricks: early.KEY },
  { name: 'sailboat', bricks: early.SAILBOAT },
  { name: 'rocket', bricks: early.ROCKET },
  { name: 'mushroom', bricks: early.MUSHROOM },
  { name: 'chessboard', bricks: late.CHESSBOARD },
  { name: 'cat', bricks: late.CAT },
  { name: 'spiral', bricks: late.SPIRAL },
  { name: 'butterfly', bricks: late.BUTTERFLY },
  { name: 'lantern', bricks: late.LANTERN },
  { name: 'hourglass', bricks: late.HOURGLASS },
  { name: 'skull', bricks: late.SKULL },
  { name: 'pagoda', bricks: late.PAGODA },
  { name: 'vault', bricks: late.VAULT },
  { name: 'owl', bricks: late.OWL },
  { name: 'castle', bricks: late.CASTLE },
] as const

/** The number of the built-in level that has this id, if one has. */
export function builtInNumber(id: string): number | undefined {
  const number = /^\d+$/.test(id) ? Number(id) : 0
  return number >= 1 && number <= CAMPAIGN.length ? number : undefined
}
