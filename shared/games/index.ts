import type { Game } from '#shared/engine/game.ts'
import { game as arkanoid } from './arkanoid/game.ts'
import { game as bisc } from './bisc/game.ts'
import { game as horsechess } from './horsechess/game.ts'
import { game as pacman } from './pacman/game.ts'
import { game as redshirt } from './redshirt/game.ts'

export const GAMES: readonly Game[] = [pacman, redshirt, arkanoid, horsechess, bisc]

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id)
}
