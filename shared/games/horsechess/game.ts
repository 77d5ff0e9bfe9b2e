import { defineGame } from '#shared/engine/game.ts'
import { dash, family, oneDie, quick, standard } from './modes.ts'
import { OPTIONS } from './options.ts'

export const MATCHES = [standard, quick, family, oneDie, dash]

export const game = defineGame({
  id: 'horsechess',
  gymName: 'HorseChess',
  rulesVersion: 1,
  options: OPTIONS,
  parameters: ['match'],
  modes: MATCHES,
  usualBot: 'classic',
  daily: () => [quick],
  cupRound: [dash],
})
