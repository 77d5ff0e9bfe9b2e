// Scores, saves and players as a hand or another program wrote them.
import { z } from 'zod'
import { saveSchema } from '#shared/data/saves.ts'
import { scoreSchema, type Score } from '#shared/data/scores.ts'
import { isObject } from './json.ts'

/** Every stored score goes through it at each start. */
const quickScoreSchema = z.compile(scoreSchema)

const NUMBER_KEYS = ['score', 'level', 'seconds', 'seed', 'slowedTo', 'face', 'speed']
const DATE_KEYS = ['date', 'since', 'edited']
const TRUTH_KEYS = ['hasWon', 'hasTypedSeed']
/** Not `1.234`, which is over a thousand in much of the world. */
const PLAIN_NUMBER = /^(?!-?[1-9]\d{0,2}\.\d{3}$)-?\d+(\.\d+)?$/

/** What a value can only have meant. */
function mendValue(key: string, value: unknown): unknown {
  if (value === null && key !== 'board' && key !== 'to') return undefined
  if (typeof value !== 'string') return value
  const text = value.trim()
  if (DATE_KEYS.includes(key)) return text.replace(' ', 'T').replace(/([+-]\d\d)(\d\d)$/, '$1:$2')
  if (NUMBER_KEYS.includes(key) && PLAIN_NUMBER.test(text)) return Number(text)
  if (TRUTH_KEYS.includes(key) && /^(true|false)$/i.test(text)) return text.toLowerCase() === 'true'
  return value
}

export function mend(entry: unknown): unknown {
  if (!isObject(entry)) return entry
  return Object.fromEntries(Object.entries(entry).map(([key, value]) => [key, mendValue(key, value)]))
}

export const mendedSaveSchema = z.preprocess(mend, saveSchema)

/** What an entry of a file says, if it makes sense. */
export function readScore(entry: unknown): Score | undefined {
  const exact = quickScoreSchema.safeParse(entry).data
  const score = exact ?? quickScoreSchema.safeParse(mend(entry)).data
  if (!score) return undefined
  // With its accents as separate characters, a name would look the same and be another player's.
  const name = score.name.normalize()
  const isAsWritten =
    exact && name === score.name && Object.keys(exact).length === Object.keys(entry as Score).length
  // An entry that needs no change is used itself, which saves memory when there are very many.
  return isAsWritten ? (entry as Score) : { ...score, name }
}
