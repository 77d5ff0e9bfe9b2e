import type { BotFactory } from '#shared/engine/game.ts'
import type { Action, State } from '../state.ts'
import { lookahead } from './lookahead.ts'

export const BOTS: Record<string, BotFactory<State, Action>> = {
  cadet: lookahead({ depth: 2, width: 1 }),
  veteran: lookahead({ depth: 8, width: 2 }),
}
