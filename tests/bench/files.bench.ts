import { execFileSync } from 'node:child_process'
import { randomInt, randomUUID } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { gzipSync } from 'node:zlib'
import { readScores } from '#electron/services/store/index.ts'
import { formatObject, type JsonObject } from '#electron/services/store/json.ts'
import { range } from '#shared/engine/basics.ts'
import { GAMES } from '#shared/games/index.ts'
import { recording, scoreOf } from '#tests/electron/host-support/samples.ts'
import { inFreshFolder, under, worstOf, type Row } from './measure.ts'

const DAYS = 3 * 365
const NAMES = ['Ann', 'Bảo', 'José', 'Zoë']
/** Makes a replay of 7 kB, and so a folder of 315 MB. */
const TURNS = 1370

function runJob(...args: string[]): { seconds: number; megabytes: number } {
  const script = join(import.meta.dirname, 'file-job.ts')
  return JSON.parse(
    execFileSync(process.execPath, ['--import', 'tsx', script, ...args], { encoding: 'utf8' }),
  )
}

/** Every daily challenge by every name. Gives the folder's size in megabytes. */
function fillFolder(dir: string): number {
  mkdirSync(join(dir, 'replays'), { recursive: true })
  let bytes = 0
  function store(name: string, json: JsonObject): void {
    const text = formatObject({ version: 1, ...json })
    for (const ending of ['.json', '.json.bak']) writeFileSync(join(dir, name + ending), text)
    bytes += 2 * Buffer.byteLength(text)
  }
  const inputs = [range(TURNS).flatMap((turn) => [randomInt(10, 100), turn % 2])]
  const scores = range(DAYS).flatMap((day) => {
    const date = new Date(Date.UTC(2026, 0, 1 + day)).toISOString()
    const daily = date.slice(0, 10)
    return GAMES.flatMap(({ id: game }) =>
      NAMES.map((name) => scoreOf(randomUUID(), { game, name, date, daily, seed: randomInt(1e9) })),
    )
  })
  for (const { runId, game, seed } of scores)
    store(`replays/${runId}`, { ...recording, game, seed, ticks: 100 * TURNS, inputs })
  store('scores', { scores })
  return bytes / 1e6
}

function measureBackup(dir: string): Row[] {
  const [old, fresh, file] = [join(dir, 'old'), join(dir, 'fresh'), join(dir, 'backup.json')]
  const size = Math.round(fillFolder(old))
  const jobs = { 'backing up': runJob('back-up', file, old), restoring: runJob('restore', file, fresh) }
  const replays = readdirSync(join(old, 'replays')).map((name) => join('replays', name))
  const isAlike = (name: string) =>
    existsSync(join(fresh, name)) && readFileSync(join(fresh, name)).equals(readFileSync(join(old, name)))
  const isWhole = replays.every(isAlike) && isDeepStrictEqual(readScores(fresh), readScores(old))
  const what = `Three years of dailies by four names (${size} MB): peak memory to back up and restore it whole`
  const row = worstOf(under, what, figures(jobs, 'megabytes'), 500, 'MB')
  return [isWhole ? row : { ...row, result: 'not restored whole', isMet: false }]
}

function figures(jobs: Record<string, ReturnType<typeof runJob>>, key: 'seconds' | 'megabytes') {
  return Object.fromEntries(Object.entries(jobs).map(([name, job]) => [name, job[key]]))
}

function measureBombs(dir: string): Row[] {
  const file = join(dir, 'bomb.replay')
  function refuse(part: string, count: number) {
    writeFileSync(file, gzipSync(`{"version":1,"boards":[${part.repeat(count)}0]}`))
    return runJob('refuse', file)
  }
  const jobs = {
    '10 million [': refuse('[', 1e7),
    '6 million {}': refuse('{},', 6e6),
    '990,000 {}': refuse('{},', 990_000),
  }
  const what = 'Refusing a small replay that unpacks to millions of brackets'
  return [
    worstOf(under, `${what}: CPU time`, figures(jobs, 'seconds'), 1, 's'),
    worstOf(under, `${what}: peak memory`, figures(jobs, 'megabytes'), 256, 'MB'),
  ]
}

export async function measure(): Promise<Row[]> {
  return [...(await inFreshFolder(measureBombs)), ...(await inFreshFolder(measureBackup))]
}
