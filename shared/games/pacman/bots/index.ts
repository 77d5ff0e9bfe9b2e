import type { BotFactory } from '#shared/engine/game.ts'
import type { Action, State } from '../state.ts'
import { greedy } from './greedy.ts'
import { lookahead } from './lookahead.ts'
import type { KnownRules } from './senses.ts'

export type BotName = 'greedy' | 'lookahead'

export function botsFor<Own extends State>(
  rules: KnownRules<Own>,
): Record<BotName, BotFactory<State, Action>> {
  return { greedy: greedy(rules), lookahead: lookahead(rules) }
}
