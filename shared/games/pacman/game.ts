import { defineGame } from '#shared/engine/game.ts'
import { regular } from './modes.ts'
import { MIXED, OPTIONS, type Options } from './options.ts'
import { sprint } from './sprint/mode.ts'
import type { Action, Event, State } from './state.ts'
import { versus } from './versus/mode.ts'

export const game = defineGame<Options, State, Action, Event>({
  id: 'pacman',
  gymName: 'PacMan',
  rulesVersion: 1,
  options: OPTIONS,
  modes: [regular, sprint, versus],
  usualBot: 'greedy',
  daily: () => [regular, { algorithm: MIXED }],
  cupRound: [versus],
})
