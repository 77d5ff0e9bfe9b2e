import { greedy } from './greedy.ts'
import { lookahead } from './lookahead.ts'

export const BOTS = { greedy, lookahead }
