import { defineGame } from '#shared/engine/game.ts'
import { deluxe } from './deluxe/mode.ts'
import { campaign, classic, endless } from './modes.ts'
import { OPTIONS, type Options } from './options.ts'

export const game = defineGame<Options, unknown, string, unknown>({
  id: 'arkanoid',
  rulesVersion: 1,
  options: OPTIONS,
  parameters: ['difficulty', 'level'],
  modes: [classic, campaign, endless, deluxe],
  daily: () => [endless],
  cupRound: [deluxe],
})
