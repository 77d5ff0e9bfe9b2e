// MLGame's `.dat` files: a line with an offset for all bricks, then a line per brick.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { MAX_LEVEL_BYTES } from '#shared/data/levels.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { HARD_TYPE, MAX_BRICKS, MAX_COORDINATE, NORMAL_TYPE, type Level } from './level.ts'

const CAUSES = {
  'level-too-large': () => 'the file is larger than 1 MB',
  'level-not-text': () => 'this is not UTF-8 text; save it as plain text or CSV, in UTF-8',
  'level-empty': () => 'there are no bricks (the first line of numbers is the offset, not a brick)',
  'level-too-many': () => `there are more than ${MAX_BRICKS} bricks`,
  'level-not-three': (found: string) => `expected three whole numbers (x, y and type), but found "${found}"`,
  'level-two-numbers': () =>
    'this level has two numbers a line, as in MLGame 4.0 and older; add -1 to the first line, and 0 to each of the others',
  'level-not-whole': (found: string) => `"${found}" is not a whole number`,
  'level-ambiguous': (found: string) =>
    `"${found}" may have decimals or a thousands separator; write it as a whole number, with digits only`,
  'level-not-offset': (found: string) =>
    `"${found}" looks like a mistyped offset; write three numbers, with no letters, or put # before a title`,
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
// Digits with a slip of the finger beside them, or letters that look like digits.
const NEARLY_A_NUMBER = /^(\D{0,2}\d+\D{0,2}|[+-]?[\dOoIl]+)$/
const MAY_BE_THOUSANDS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/
const LONGEST_QUOTE = 40

function refusal(code: LevelProblem, file: string, line = 0, text = ''): InputError {
  const printable = text.replace(/[\s\p{C}]+/gu, ' ').trim()
  const found = printable.length > LONGEST_QUOTE ? `${printable.slice(0, LONGEST_QUOTE)}…` : printable
  const place = line > 0 ? `${file}, line ${line}` : file
  return new InputError(`${place}: ${CAUSES[code](found)}`, code, { file, line, found })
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

function isTitle({ text }: Line): boolean {
  if (COMMENT.test(text)) return true
  const fields = fieldsOf(text)
  const numbers = fields.filter((field) => NUMBER.test(field))
  return numbers.length * 2 <= fields.length && !(fields.length === 3 && fields[2] === '-1')
}

/** A mistyped offset must not pass for a title: the first brick would silently take its place. */
function checkTitles(titles: Line[], offsetLine: Line): void {
  if (Number.parseFloat(fieldsOf(offsetLine.text)[2] ?? '') === -1) return
  const mistyped = titles.find(({ text }) => {
    const fields = fieldsOf(text)
    return !COMMENT.test(text) && fields.length > 1 && fields.every((field) => NEARLY_A_NUMBER.test(field))
  })
  if (mistyped) throw refusal('level-not-offset', mistyped.file, mistyped.number, mistyped.text)
}

/** Whether `1,000` means 1 in this file: only if every position has decimals, or some number is like `0,000`. */
function usesDecimals(lines: Line[]): boolean {
  const rows = lines.map(({ text }) => fieldsOf(text))
  const hasMark = (field: string): boolean => /[.,]/.test(field)
  return (
    rows.every((row) => row.slice(0, 2).every(hasMark)) ||
    rows.some((row) => row.some((field) => /^[+-]?0[.,]000$/.test(field)))
  )
}

function numbersOf({ file, number, text }: Line, hasDecimals: boolean): number[] {
  // Bytes that are not UTF-8 arrive as this character. They do no harm in a title.
  if (text.includes('\uFFFD')) throw refusal('level-not-text', file, number)
  const fields = fieldsOf(text)
  if (fields.length !== 3) throw refusal('level-not-three', file, number, text)
  return fields.map((field, column) => {
    const isAmbiguous = !hasDecimals && column < 2 && MAY_BE_THOUSANDS.test(field)
    if (isAmbiguous) throw refusal('level-ambiguous', file, number, field)
    const value = NUMBER.test(field) ? Number(field.replace(',', '.')) : Number.NaN
    if (Math.trunc(value) !== value) throw refusal('level-not-whole', file, number, field)
    // Adding 0 turns -0 into 0.
    return value + 0
  })
}

function linesOf(file: string, bytes: Uint8Array): Line[] {
  const content = legacyHookDecode(bytes)
  if (content.includes('\0')) throw refusal('level-not-text', file)
  const lines: Line[] = []
  content.split(/\r\n|\r|\n/).forEach((text, index) => {
    if (/[^\s,;"]/.test(text)) lines.push({ file, number: index + 1, text })
  })
  return lines
}

/** A heading such as `type,x,y` says where each number is. */
function inUsualOrder(lines: Line[]): Line[] {
  const offsetAt = lines.findIndex((line) => !isTitle(line))
  const heading = lines
    .slice(0, Math.max(0, offsetAt))
    .map(({ text }) => fieldsOf(text.toLowerCase().replace(COMMENT, '')))
    .findLast((fields) => fields.length === 3 && fields.includes('x') && fields.includes('y'))
  const [x, y] = [heading?.indexOf('x') ?? 0, heading?.indexOf('y') ?? 1]
  if (x === 0 && y === 1) return lines
  return lines.map((line) => {
    const fields = fieldsOf(line.text)
    if (fields.length !== 3 || isTitle(line)) return line
    return { ...line, text: [fields[x], fields[y], fields[3 - x - y]].join(' ') }
  })
}

/** Throws an `InputError` with the file, the line and the cause. */
export function readLevel(file: string, bytes: Uint8Array): Level {
  if (bytes.length > MAX_LEVEL_BYTES) throw refusal('level-too-large', file)
  const lines = inUsualOrder(linesOf(file, bytes))
  const offsetAt = lines.findIndex((line) => !isTitle(line))
  // If no line has numbers, the error names the first line that is no comment.
  const [offsetLine, ...brickLines] =
    offsetAt < 0 ? lines.filter(({ text }) => !COMMENT.test(text)) : lines.slice(offsetAt)
  if (!offsetLine) throw refusal('level-empty', file)
  const isPair = ({ text }: Line): boolean => fieldsOf(text).length === 2
  if (offsetAt >= 0 && brickLines.length > 0 && isPair(offsetLine) && brickLines.every(isPair))
    throw refusal('level-two-numbers', file)
  const hasDecimals = usesDecimals([offsetLine, ...brickLines.slice(0, MAX_BRICKS)])
  const [offsetX = 0, offsetY = 0] = numbersOf(offsetLine, hasDecimals)
  checkTitles(lines.slice(0, offsetAt), offsetLine)
  if (brickLines.length === 0) throw refusal('level-empty', file)

  return brickLines.map((line, index) => {
    const [left = 0, top = 0, type] = numbersOf(line, hasDecimals)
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
  return name.replace(/\.(dat|level|txt|csv|tsv)$/i, '') || 'level'
}
