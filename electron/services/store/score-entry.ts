import { z } from 'zod'
import { scoreSchema, type Score } from '#shared/data/scores.ts'
import { isObject } from './json.ts'

/** Every stored score goes through it at each start. */
const quickScoreSchema = z.compile(scoreSchema)

const NUMBER_KEYS = ['score', 'level', 'seconds', 'seed', 'slowedTo']
const TRUTH_KEYS = ['hasWon', 'hasTypedSeed']
/** Not `1.234`, which is over a thousand in much of the world. */
const PLAIN_NUMBER = /^(?!-?[1-9]\d{0,2}\.\d{3}$)-?\d+(\.\d+)?$/

/** What a value can only have meant, as a hand or another program wrote it. */
function mend(key: string, value: unknown): unknown {
  if (value === null && key !== 'board') return undefined
  if (typeof value !== 'string') return value
  const text = value.trim()
  if (key === 'date') return text.replace(' ', 'T')
  if (NUMBER_KEYS.includes(key) && PLAIN_NUMBER.test(text)) return Number(text)
  if (TRUTH_KEYS.includes(key) && /^(true|false)$/i.test(text)) return text.toLowerCase() === 'true'
  return value
}

/** What an entry of a file says, if it makes sense. */
export function readScore(entry: unknown): Score | undefined {
  const score = quickScoreSchema.safeParse(entry).data
  if (score || !isObject(entry)) return score
  const mended = Object.entries(entry).map(([key, value]) => [key, mend(key, value)])
  return quickScoreSchema.safeParse(Object.fromEntries(mended)).data
}
