import { randomInt } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { range } from '#shared/engine/basics.ts'
import { FREEPLAY, startProcess } from '#tests/electron/host-support/host-process.ts'
import { killWhileSaving } from '#tests/electron/host-support/kill-while-saving.ts'
import { runOf, scoreOf } from '#tests/electron/host-support/samples.ts'
import { setUp } from '../../build/project.mjs'
import { inFreshFolder, under, type Row } from './measure.ts'

const SCORES = 10_000
const KILLS = 200
const REPEATS = 50

type Times = Awaited<ReturnType<typeof timeHost>>

/** Milliseconds from starting the built command to having its data, and for its first finished run to be stored. */
async function timeHost(dir: string, count: number) {
  const scores = range(count).map((index) => scoreOf(`run-${index}`, { score: randomInt(100_000) }))
  for (const name of ['scores.json', 'scores.json.bak'])
    writeFileSync(join(dir, name), JSON.stringify({ scores }))
  const started = performance.now()
  const host = await startProcess([...FREEPLAY, '--no-open', '--data-dir', dir])
  await host.call('load')
  const loaded = performance.now()
  await host.call('finishRun', runOf('best', { score: 100_000 }))
  const saved = performance.now()
  await host.call('quit')
  await host.ended
  return { start: loaded - started, save: saved - loaded }
}

export async function measure(): Promise<Row[]> {
  setUp()
  const empty: Times[] = []
  const full: Times[] = []
  for (const _ of range(REPEATS)) {
    empty.push(await inFreshFolder((dir) => timeHost(dir, 0)))
    full.push(await inFreshFolder((dir) => timeHost(dir, SCORES)))
  }
  // One start differs from the next by more than the target, so the least disturbed of each are compared.
  const best = (all: Times[], key: keyof Times) => Math.min(...all.map((times) => times[key]))
  const extra = (key: keyof Times) => best(full, key) - best(empty, key)
  const { acknowledged, faults } = await inFreshFolder((dir) =>
    killWhileSaving(
      dir,
      range(KILLS).map(() => randomInt(2000) / 1000),
    ),
  )
  return [
    under('10,000 stored scores: more time to start', extra('start'), 100, 'ms'),
    under('10,000 stored scores: more time to store a run', extra('save'), 100, 'ms'),
    {
      what: `${KILLS} kill -9 while saving: lost scores and unreadable files`,
      result: `${faults.length}, with ${acknowledged} scores acknowledged`,
      target: '0',
      isMet: faults.length === 0,
    },
  ]
}
