// Deluxe's `.level` files: JSON with a version, a world, and the level drawn in rows of signs.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { printParseErrorCode, visit } from 'jsonc-parser'
import { z } from 'zod'
import { InputError } from '#shared/engine/input-error.ts'
import { COLUMNS, MAX_ROWS, WORLDS } from './field.ts'
import { EMPTY, hasBreakable, levelSchema, SIGNS, type Level } from './level.ts'

export const DELUXE_EXTENSION = '.level'
const FORMAT = 'freeplay-arkanoid-deluxe'
const VERSION = 1
const MAX_BYTES = 20_000

const CAUSES = {
  'deluxe-too-large': () => `the file is larger than ${MAX_BYTES / 1000} kB`,
  'deluxe-not-utf8': () => 'this is not UTF-8 text; save it as UTF-8',
  'deluxe-cut-short': () => 'the file ends too soon: it is cut short, or a closing bracket is missing',
  'deluxe-no-comma': (found: string) => `a comma or a closing bracket is missing before ${found}`,
  'deluxe-stray-comma': (found: string) => `there is a comma too many before ${found}`,
  'deluxe-open-quote': () => 'a closing quote is missing',
  'deluxe-comment': () => 'JSON cannot have comments',
  'deluxe-not-json': (found: string) =>
    `${found} is not JSON here; names and rows go in straight double quotes`,
  'deluxe-not-level': () => `this is not a Deluxe level, which has "format": "${FORMAT}", a version and rows`,
  'deluxe-newer': (found: string) =>
    `it needs a newer Freeplay: its version is ${found}, and ours is ${VERSION}`,
  'deluxe-no-world': (found: string) => `the world is ${found}, but must be 1 to ${WORLDS.length}`,
  'deluxe-too-tall': (found: string) => `there are ${found} rows, and the most is ${MAX_ROWS}`,
  'deluxe-too-wide': (found: string) => `there are ${found} signs, and the most is ${COLUMNS}`,
  'deluxe-unknown-sign': (found: string) => `${found} is not one of the signs ${SIGNS.join(' ')}`,
  'deluxe-only': () => 'this level is for Deluxe; add --set mode=deluxe',
  'deluxe-empty': () => 'there is no brick to break',
}

export type DeluxeLevelProblem = keyof typeof CAUSES

const headSchema = z.object({ format: z.literal(FORMAT), version: z.int().min(1) })
const bodySchema = z.object({ world: z.unknown().default(1), rows: z.array(z.string()) })

/** A row of the level and a line of the file count from 1, and are 0 where none is to blame. */
function refusal(code: DeluxeLevelProblem, file: string, value: unknown = '', row = 0, line = 0): InputError {
  const found = JSON.stringify(value).slice(0, 40)
  const place = row > 0 ? `${file}, row ${row}` : line > 0 ? `${file}, line ${line}` : file
  return new InputError(`${place}: ${CAUSES[code](found)}`, code, { file, row, line, found })
}

export function needsDeluxe(file: string): InputError {
  return refusal('deluxe-only', file)
}

/** The cause of the first mistake, from the parser's name for it and the text on either side. */
function causeOf(error: string, before: string, rest: string): DeluxeLevelProblem {
  if (rest.includes('\0')) return 'deluxe-not-utf8'
  if (rest.trim() === '') return 'deluxe-cut-short'
  if (error === 'UnexpectedEndOfString') return /[\r\n]/.test(rest) ? 'deluxe-open-quote' : 'deluxe-cut-short'
  if (error === 'InvalidCommentToken') return 'deluxe-comment'
  if (error === 'CommaExpected' || error.startsWith('Close')) return 'deluxe-no-comma'
  return /,\s*$/.test(before) && /^[,\]}]/.test(rest) ? 'deluxe-stray-comma' : 'deluxe-not-json'
}

function jsonOf(file: string, bytes: Uint8Array): unknown {
  if (bytes.length > MAX_BYTES) throw refusal('deluxe-too-large', file)
  const text = legacyHookDecode(bytes)
  try {
    // `JSON.parse` does not tell where or why in a form that can be translated.
    visit(
      text,
      {
        onError(error, offset, length, line) {
          const cause = causeOf(printParseErrorCode(error), text.slice(0, offset), text.slice(offset))
          throw refusal(cause, file, text.slice(offset, offset + length).replaceAll('"', ''), 0, line + 1)
        },
      },
      { disallowComments: true },
    )
    return JSON.parse(text)
  } catch (error) {
    // Any other error comes from thousands of nested brackets.
    throw error instanceof InputError ? error : refusal('deluxe-not-level', file)
  }
}

/** A row may stop short, and a space is as good as a dot. */
function readRow(file: string, text: string, number: number): string {
  const signs = Array.from(text.trimEnd().replaceAll(' ', EMPTY))
  const unknown = signs.find((sign) => !SIGNS.includes(sign))
  if (unknown !== undefined) throw refusal('deluxe-unknown-sign', file, unknown, number)
  if (signs.length > COLUMNS) throw refusal('deluxe-too-wide', file, signs.length, number)
  return signs.join('').padEnd(COLUMNS, EMPTY)
}

/** By its name, or else by its mark. */
export function isDeluxeFile(file: string, bytes: Uint8Array): boolean {
  return (
    file.toLowerCase().endsWith(DELUXE_EXTENSION) ||
    legacyHookDecode(bytes.subarray(0, MAX_BYTES)).includes(`"${FORMAT}"`)
  )
}

/** Throws an `InputError` with the file, the row or line, and the cause. */
export function readDeluxeLevel(file: string, bytes: Uint8Array): Level {
  const json = jsonOf(file, bytes)
  const head = headSchema.safeParse(json).data
  if (head && head.version > VERSION) throw refusal('deluxe-newer', file, head.version)
  const body = bodySchema.safeParse(json).data
  if (!head || !body) throw refusal('deluxe-not-level', file)
  const world = levelSchema.shape.world.safeParse(body.world).data
  if (world === undefined) throw refusal('deluxe-no-world', file, body.world)
  if (body.rows.length > MAX_ROWS) throw refusal('deluxe-too-tall', file, body.rows.length)
  const rows = body.rows.map((text, index) => readRow(file, text, index + 1))
  if (!hasBreakable(rows)) throw refusal('deluxe-empty', file)
  return { world, rows }
}

/** A row a line, so that the file shows its level. */
export function writeDeluxeLevel({ world, rows }: Level): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, world, rows }, null, 2)}\n`
}
