import type { Cabinet } from '#renderer/cabinet.ts'
import { withRaces } from '#renderer/race/card.tsx'
import { cabinet as arkanoid } from './arkanoid/cabinet.ts'
import { cabinet as bisc } from './bisc/cabinet.ts'
import { cabinet as horsechess } from './horsechess/cabinet.ts'
import { cabinet as pacman } from './pacman/cabinet.ts'
import { cabinet as redshirt } from './redshirt/cabinet.ts'

/** In their order on the shelf. */
export const CABINETS: readonly Cabinet[] = [pacman, redshirt, arkanoid, horsechess, bisc].map(withRaces)

export function cabinetOf(id: string): Cabinet {
  const cabinet = CABINETS.find(({ game }) => game.id === id)
  if (!cabinet) throw new Error(`No game is called ${id}`)
  return cabinet
}
