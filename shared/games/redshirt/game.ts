import { defineGame } from '#shared/engine/game.ts'
import { classic, deepSpace, voyage } from './modes.ts'
import { OPTIONS } from './options.ts'

export const game = defineGame({
  id: 'redshirt',
  rulesVersion: 1,
  options: OPTIONS,
  modes: [classic, voyage, deepSpace],
  daily: () => [deepSpace, { kit: true }],
  cupRound: [voyage, { kit: true }],
})
