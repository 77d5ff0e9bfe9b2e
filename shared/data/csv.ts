import type { Score } from './scores.ts'

type Cell = string | number | boolean | null | undefined

/** A spreadsheet would take these for a formula, a number, a date or a truth value. */
const MISREAD_AS_DATA = /^\s*[=+\-@#'(.,$€£\d]|^(true|false)$|^[a-z]{3,9}[\s\-/.]*\d+$/i

function asText(name: string): string {
  return MISREAD_AS_DATA.test(name) ? `'${name}` : name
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
export function scoresAsCsv(scores: readonly Score[]): string {
  const rows = scores.map((score) => Object.values(COLUMNS).map((column) => field(column(score))))
  return `\ufeff${[Object.keys(COLUMNS), ...rows].map((row) => `${row.join(',')}\r\n`).join('')}`
}
