// Years of scores in one file, through the built command. Peak memory is read from /proc, so that row needs Linux.
import { randomInt, randomUUID } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { formatObject } from '#electron/services/store/json.ts'
import { at, range } from '#shared/engine/basics.ts'
import { FREEPLAY, startProcess } from '#tests/electron/host-support/host-process.ts'
import { runOf, scoreOf } from '#tests/electron/host-support/samples.ts'
import { setUp } from '../../build/project.mjs'
import { inFreshFolder, under, type Row } from './measure.ts'

const SCORES = 100_000
const RUNS = 9
const NAMES = ['Ann', 'Bảo', 'José', 'Zoë']

async function measureIn(dir: string): Promise<Row[]> {
  const scores = range(SCORES).map((index) =>
    scoreOf(randomUUID(), {
      name: at(NAMES, index % NAMES.length),
      score: randomInt(100_000),
      date: new Date(Date.UTC(2026, 0, 1, 0, index)).toISOString(),
    }),
  )
  const text = formatObject({ version: 1, revision: 1, scores, finishedRuns: [], removals: {} })
  for (const name of ['scores.json', 'scores.json.bak']) writeFileSync(join(dir, name), text)

  const host = await startProcess([...FREEPLAY, '--browser', '--no-open', '--data-dir', dir])
  await host.call('load')
  const times: number[] = []
  for (const index of range(RUNS)) {
    const started = performance.now()
    await host.call('finishRun', runOf(`new-${index}`, { score: 100_000 + index }))
    times.push(performance.now() - started)
  }
  const status = process.platform === 'linux' ? readFileSync(`/proc/${host.child.pid}/status`, 'utf8') : ''
  await host.call('quit')
  await host.ended

  const median = at(
    times.toSorted((first, second) => first - second),
    (RUNS - 1) / 2,
  )
  const peak = (Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) * 1024) / 1e6
  return [
    under(`100,000 stored scores: time to store one more, median of ${RUNS}`, median, 118, 'ms'),
    ...(status ? [under("100,000 stored scores: the host's peak memory", peak, 250, 'MB')] : []),
  ]
}

export function measure(): Promise<Row[]> {
  setUp()
  return inFreshFolder(measureIn)
}
