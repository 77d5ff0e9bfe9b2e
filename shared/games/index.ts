import type { Game } from '#shared/engine/game.ts'

const ORDER = ['pacman', 'redshirt', 'arkanoid', 'horsechess', 'bisc']

export const GAMES: readonly Game[] = Object.values(
  import.meta.glob<{ game: Game }>('./*/game.ts', { eager: true }),
)
  .map((module) => module.game)
  .sort((first, second) => ORDER.indexOf(first.id) - ORDER.indexOf(second.id))

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id)
}
