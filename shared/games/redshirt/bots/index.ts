import { lookahead } from './lookahead.ts'

export const BOTS = {
  cadet: lookahead({ depth: 2, width: 1 }),
  veteran: lookahead({ depth: 8, width: 2 }),
}
