import { randomInt } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** One line of the benchmark's table. A `*.bench.ts` file exports `measure(): Row[] | Promise<Row[]>`. */
export interface Row {
  what: string
  result: string
  target: string
  isMet: boolean
}

export const freshSeed = (): number => randomInt(2 ** 31)

export async function inFreshFolder<Result>(
  work: (dir: string) => Result | Promise<Result>,
): Promise<Result> {
  const dir = mkdtempSync(join(tmpdir(), 'freeplay-bench-'))
  try {
    return await work(dir)
  } finally {
    rmSync(dir, { recursive: true })
  }
}

export function secondsFor(work: () => void): number {
  const start = performance.now()
  work()
  return (performance.now() - start) / 1000
}

/** The best of three, for work that is the same each time: a shared machine only ever adds time. */
export function leastSecondsFor(work: () => void): number {
  return Math.min(secondsFor(work), secondsFor(work), secondsFor(work))
}

/** For work that this process does itself. It holds on a busy machine, where the clock does not. */
export function cpuSecondsFor(work: () => void): number {
  const start = process.cpuUsage()
  work()
  const { user, system } = process.cpuUsage(start)
  return (user + system) / 1e6
}

export function percentile(values: readonly number[], percent: number): number {
  const sorted = values.toSorted((first, second) => first - second)
  return sorted[Math.min(sorted.length - 1, Math.floor((sorted.length * percent) / 100))]!
}

const figure = (value: number, unit: string): string =>
  value.toLocaleString('en', { maximumSignificantDigits: 3 }) + (/^[a-zA-Z]/.test(unit) ? ` ${unit}` : unit)

export function atLeast(what: string, value: number, target: number, unit = ''): Row {
  return { what, result: figure(value, unit), target: `≥ ${figure(target, unit)}`, isMet: value >= target }
}

export function under(what: string, value: number, target: number, unit = ''): Row {
  return { what, result: figure(value, unit), target: `< ${figure(target, unit)}`, isMet: value < target }
}

export function between(what: string, value: number, least: number, most: number, unit = ''): Row {
  const target = `${figure(least, '')} to ${figure(most, unit)}`
  return { what, result: figure(value, unit), target, isMet: value >= least && value <= most }
}

/** PART=NAME measures only that one, and PART='A|B' those two. */
export function rowsOf(parts: Record<string, () => Row[]>): Row[] {
  const wanted = process.env.PART?.split('|') ?? Object.keys(parts)
  return wanted.flatMap((name) => parts[name]?.() ?? [])
}

/** One row for a kind of measurement: its worst case, by name. Every case goes to standard error. */
export function worstOf(
  kind: typeof under,
  what: string,
  cases: Record<string, number>,
  target: number,
  unit = '',
): Row {
  const rising = Object.entries(cases).toSorted(([, first], [, second]) => first - second)
  console.error(`${what}: ${rising.map(([name, value]) => `${name} ${figure(value, unit)}`).join('; ')}`)
  const [name, value] = rising.at(kind === under ? -1 : 0)!
  const row = kind(what, value, target, unit)
  const isTie = rising.filter(([, other]) => figure(other, unit) === row.result).length > 1
  return isTie ? row : { ...row, result: `${row.result} (${name})` }
}
