import type { Cabinet } from '#renderer/cabinet.ts'
import type { Game } from '#shared/engine/game.ts'
import { raceOf } from '#shared/engine/race.ts'

/** A cabinet that shows nothing: its modes have only these parts for play. */
export function plainCabinet(game: Game, parts: object = {}): Cabinet {
  const cards = [...game.modes, ...game.modes.map(raceOf)].map((mode) => ({
    mode,
    name: () => mode.id,
    setup: {},
    play: () => parts,
  }))
  return { game, cards } as unknown as Cabinet
}
