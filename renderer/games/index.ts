import { GAMES } from '#shared/games/index.ts'
import type { Cabinet } from './cabinet.ts'

export const CABINETS: readonly Cabinet[] = Object.values(
  import.meta.glob<{ cabinet: Cabinet }>('./*/cabinet.ts', { eager: true }),
)
  .map((module) => module.cabinet)
  .sort((first, second) => GAMES.indexOf(first.game) - GAMES.indexOf(second.game))

export function cabinetOf(id: string): Cabinet {
  const cabinet = CABINETS.find(({ game }) => game.id === id)
  if (!cabinet) throw new Error(`No game is called ${id}`)
  return cabinet
}
