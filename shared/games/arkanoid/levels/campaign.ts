import { NORMAL_TYPE, type Level } from '../level.ts'
import { picture } from './picture.ts'

const FIRST: Level = [35, 60, 85, 110, 135].map((x) => [x, 50, NORMAL_TYPE])

const PYRAMID = picture(
  60,
  `
  .......##.......
  ......[][]......
  .....[][][].....
  ....[][][][]....
  ...[][][][][]...`,
)

export const CAMPAIGN = [
  { name: 'first', bricks: FIRST },
  { name: 'pyramid', bricks: PYRAMID },
] as const

/** The number of the built-in level that has this id, if one has. */
export function builtInNumber(id: string): number | undefined {
  const number = /^\d+$/.test(id) ? Number(id) : 0
  return number >= 1 && number <= CAMPAIGN.length ? number : undefined
}
