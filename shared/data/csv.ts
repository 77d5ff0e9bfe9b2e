import type { Score } from './scores.ts'

export type Cell = string | number | boolean | null | undefined

/** A spreadsheet would take these for a formula, a number or a truth value. */
const LIKE_DATA = /^\s*[=+\-@#'(.,$€£\d]|^(true|false)$/i
/** A month, in English or Vietnamese, and then numbers. */
const LIKE_DATE =
  /^(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?|thg|tháng)[\s\-/.]*\d[\d\s\-/.,]*$/i

export function asText(name: string): string {
  return LIKE_DATA.test(name) || LIKE_DATE.test(name) ? `'${name}` : name
}

const COLUMNS: Record<string, (score: Score) => Cell> = {
  game: (score) => score.game,
  board: (score) => score.board,
  name: (score) => asText(score.name),
  score: (score) => score.score,
  level: (score) => score.level,
  won: (score) => score.hasWon,
  seconds: (score) => Math.round(score.seconds),
  date: (score) => score.date,
  seed: (score) => score.seed,
  daily: (score) => score.daily,
  speed_percent: (score) => score.slowedTo ?? 100,
  typed_seed: (score) => score.hasTypedSeed ?? false,
}

function field(cell: Cell): string {
  return typeof cell === 'string' ? `"${cell.replaceAll('"', '""')}"` : String(cell ?? '')
}

/** With a byte order mark, without which Excel garbles Vietnamese names. */
export function asCsv(columns: readonly string[], rows: readonly Cell[][]): string {
  const head = columns.map((name) => (/^\w+$/.test(name) ? name : field(name)))
  return `\ufeff${[head, ...rows.map((row) => row.map(field))].map((row) => `${row.join(',')}\r\n`).join('')}`
}

export function scoresAsCsv(scores: readonly Score[]): string {
  const rows = scores.map((score) => Object.values(COLUMNS).map((column) => column(score)))
  return asCsv(Object.keys(COLUMNS), rows)
}
