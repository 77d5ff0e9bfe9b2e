import type { BotFactory } from '#shared/engine/game.ts'
import type { Action, State } from '../state.ts'
import { greedy } from './greedy.ts'
import { lookahead } from './lookahead.ts'

export const BOTS: Record<string, BotFactory<State, Action>> = { greedy, lookahead }
