import { defineGame } from '#shared/engine/game.ts'
import { calm } from './modes.ts'
import { OPTIONS } from './options.ts'
import { windy } from './windy.ts'

export const game = defineGame({ id: 'example', rulesVersion: 1, options: OPTIONS, modes: [calm, windy] })
