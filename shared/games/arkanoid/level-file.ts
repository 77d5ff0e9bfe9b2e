// MLGame's `.dat` files: a line with an offset for all bricks, then a line per brick.
import { MAX_LEVEL_BYTES } from '#shared/bridge.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { HARD_TYPE, MAX_BRICKS, MAX_COORDINATE, NORMAL_TYPE, type Level } from './level.ts'

const CAUSES = {
  'level-too-large': () => 'the file is larger than 1 MB',
  'level-not-text': () => 'this is not a text file; save it as plain text or CSV',
  'level-empty': () => 'there are no bricks (the first line of numbers is the offset, not a brick)',
  'level-too-many': () => `there are more than ${MAX_BRICKS} bricks`,
  'level-not-three': (found: string) => `expected three whole numbers (x, y and type), but found "${found}"`,
  'level-not-whole': (found: string) => `"${found}" is not a whole number`,
  'level-too-far': (found: string) => `"${found}" is more than ${MAX_COORDINATE} pixels from the field`,
}

export type LevelProblem = keyof typeof CAUSES

interface Line {
  file: string
  /** From 1. */
  number: number
  text: string
}

const NUMBER = /^[+-]?\d+([.,]\d*)?(e[+-]?\d{1,2})?$/i
// A spreadsheet's `#REF!` or `#N/A` is no comment.
const COMMENT = /^[\s"]*(#(?![A-Z/0]+[!?]|N\/A)|\/\/)/
const LONGEST_QUOTE = 40

function refusal(code: LevelProblem, file: string, line = 0, text = ''): InputError {
  const printable = text.replace(/[\s\p{C}]+/gu, ' ').trim()
  const found = printable.length > LONGEST_QUOTE ? `${printable.slice(0, LONGEST_QUOTE)}…` : printable
  const place = line > 0 ? `${file}, line ${line}` : file
  return new InputError(`${place}: ${CAUSES[code](found)}`, code, { file, line, found })
}

/** UTF-16 shows by its byte order mark, or by the zero halves of its digits. */
function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le'
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be'
  const lastZero = bytes.lastIndexOf(0)
  if (lastZero < 0 || bytes.length % 2 === 1) return 'utf-8'
  return lastZero % 2 === 1 ? 'utf-16le' : 'utf-16be'
}

function fieldsOf(line: string): string[] {
  const plain = line.replaceAll('"', ' ').replaceAll('\u2212', '-')
  const splitAt = (separator: RegExp): string[] => plain.split(separator).filter((field) => field !== '')
  // Where something else separates three numbers, a comma is a decimal mark.
  const withCommas = splitAt(/[\s;]+/)
  const hasDecimalCommas =
    withCommas.length === 3 && withCommas.every((field) => /^[+-]?\d+(,\d+)?$/.test(field))
  return hasDecimalCommas ? withCommas : splitAt(/[\s;,]+/)
}

/** A mistyped offset must not pass for a title: the first brick would silently take its place. */
function isTitle({ text }: Line): boolean {
  if (COMMENT.test(text)) return true
  const fields = fieldsOf(text)
  const numbers = fields.filter((field) => NUMBER.test(field))
  return numbers.length * 2 <= fields.length && !(fields.length === 3 && fields[2] === '-1')
}

function numbersOf({ file, number, text }: Line): number[] {
  const fields = fieldsOf(text)
  if (fields.length !== 3) throw refusal('level-not-three', file, number, text)
  return fields.map((field) => {
    const value = NUMBER.test(field) ? Number(field.replace(',', '.')) : Number.NaN
    if (Math.trunc(value) !== value) throw refusal('level-not-whole', file, number, field)
    // Adding 0 turns -0 into 0.
    return value + 0
  })
}

function linesOf(file: string, bytes: Uint8Array): Line[] {
  const content = new TextDecoder(encodingOf(bytes)).decode(bytes)
  if (content.includes('\0')) throw refusal('level-not-text', file)
  const lines: Line[] = []
  content.split(/\r\n|\r|\n/).forEach((text, index) => {
    if (/[^\s,;"]/.test(text)) lines.push({ file, number: index + 1, text })
  })
  return lines
}

/** Throws an `InputError` with the file, the line and the cause. */
export function readLevel(file: string, bytes: Uint8Array): Level {
  if (bytes.length > MAX_LEVEL_BYTES) throw refusal('level-too-large', file)
  const lines = linesOf(file, bytes)
  const offsetAt = lines.findIndex((line) => !isTitle(line))
  // With nothing but words, the first of them is the one to complain about.
  const [offsetLine, ...brickLines] =
    offsetAt < 0 ? lines.filter(({ text }) => !COMMENT.test(text)) : lines.slice(offsetAt)
  if (!offsetLine) throw refusal('level-empty', file)
  const [offsetX = 0, offsetY = 0] = numbersOf(offsetLine)
  if (brickLines.length === 0) throw refusal('level-empty', file)

  return brickLines.map((line, index) => {
    const [left = 0, top = 0, type] = numbersOf(line)
    if (index === MAX_BRICKS) throw refusal('level-too-many', file, line.number)
    const [x, y] = [left + offsetX, top + offsetY]
    const isNear = Math.abs(x) <= MAX_COORDINATE && Math.abs(y) <= MAX_COORDINATE
    if (!isNear) throw refusal('level-too-far', file, line.number, line.text)
    return [x, y, type === HARD_TYPE ? HARD_TYPE : NORMAL_TYPE]
  })
}

/** In the plainest form, which MLGame reads too. */
export function writeLevel(level: Level): string {
  return ['0 0 -1', ...level.map((brick) => brick.join(' ')), ''].join('\n')
}

/** A file's name without its folder and its ending. */
export function levelIdOf(path: string): string {
  const name = path.split(/[\\/]/).at(-1) ?? ''
  return name.replace(/\.(dat|txt|csv|tsv)$/i, '') || 'level'
}
