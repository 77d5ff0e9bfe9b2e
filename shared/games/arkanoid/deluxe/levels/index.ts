import { at } from '#shared/engine/basics.ts'
import { LEVEL_COUNT, worldOf } from '../field.ts'
import { GUARDIANS, type Board } from '../level.ts'
import { CITY } from './city.ts'
import { COSMOS } from './cosmos.ts'
import { FORGE } from './forge.ts'
import { GLACIER } from './glacier.ts'
import { LAGOON } from './lagoon.ts'

const PICTURES = { ...LAGOON, ...FORGE, ...GLACIER, ...CITY, ...COSMOS }

export type LevelName = keyof typeof PICTURES

export const LEVEL_NAMES = Object.keys(PICTURES) as LevelName[]

/** A world's last level has its guardian's name. The arcade makes boards ahead, and so asks for one beyond the last. */
export function boardOf(level: number): Board {
  const number = Math.min(level, LEVEL_COUNT)
  const name = at(LEVEL_NAMES, number - 1)
  const guardian = GUARDIANS.find((kind) => kind === name)
  return { world: worldOf(number), rows: PICTURES[name].trim().split(/\s+/), ...(guardian && { guardian }) }
}
