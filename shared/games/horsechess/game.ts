import { defineGame } from '#shared/engine/game.ts'
import { dash, family, oneDie, quick, standard } from './modes.ts'
import { OPTIONS } from './options.ts'

export const MATCHES = [standard, quick, family, oneDie, dash]

export const game = defineGame({
  id: 'horsechess',
  gymName: 'HorseChess',
  // Version 2 plays version 1's recordings alike. It adds the key for the dice, which an earlier release would ignore.
  rulesVersion: 2,
  options: OPTIONS,
  parameters: ['match'],
  modes: MATCHES,
  usualBot: 'classic',
  daily: () => [quick],
  cupRound: [dash],
})
