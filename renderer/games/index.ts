import { GAMES } from '#shared/games/index.ts'
import type { Cabinet } from './cabinet.ts'

export const CABINETS: readonly Cabinet[] = Object.values(
  import.meta.glob<{ cabinet: Cabinet }>('./*/cabinet.ts', { eager: true }),
)
  .map((module) => module.cabinet)
  .sort((first, second) => GAMES.indexOf(first.game) - GAMES.indexOf(second.game))

export function findCabinet(id: string): Cabinet | undefined {
  return CABINETS.find((cabinet) => cabinet.game.id === id)
}
