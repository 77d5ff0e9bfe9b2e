import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Loaded } from '#shared/bridge.ts'
import { range } from '#shared/engine/basics.ts'
import { FREEPLAY, startProcess } from './host-process.ts'
import { runOf, saveOf } from './samples.ts'

function unreadableFiles(dir: string): string[] {
  const names = readdirSync(dir, { recursive: true, encoding: 'utf8' })
  return names.filter((name) => {
    try {
      if (/\.json(\.bak)?$/.test(name)) JSON.parse(readFileSync(join(dir, name), 'utf8'))
      return name.includes('damaged')
    } catch {
      return true
    }
  })
}

/** Starts the host once per moment, and kills it in a stream of writes. A moment of 1 is one run's writes in. */
export async function killWhileSaving(dataDir: string, moments: number[]) {
  const acknowledged: string[] = []
  const faults: string[] = []
  let runs = 0
  for (const round of range(moments.length + 1)) {
    const host = await startProcess([...FREEPLAY, '--no-open', '--data-dir', dataDir])
    const { scores, saves, notices, replayIds }: Loaded = (await host.call('load')).value
    const stored = new Set(scores.map((score) => score.runId))
    faults.push(
      ...acknowledged.filter((runId) => !stored.has(runId)).map((runId) => `lost ${runId}`),
      ...scores
        .slice(-10)
        .filter(({ runId }) => !replayIds.includes(runId))
        .map(({ runId }) => `no replay of ${runId}`),
      ...saves.filter((save) => stored.has(save.runId)).map((save) => `offered ${save.runId} again`),
      ...notices.map(({ kind, file }) => `${kind} ${file}`),
    )
    const play = async () => {
      const runId = `run-${++runs}`
      await host.call('writeSave', saveOf(runId))
      if ((await host.call('finishRun', runOf(runId, { score: runs }))).ok) acknowledged.push(runId)
    }
    const started = performance.now()
    await play()
    setTimeout(() => host.child.kill('SIGKILL'), (moments[round] ?? 0) * (performance.now() - started))
    while (!host.child.killed) await play().catch(() => {})
    await host.ended
    faults.push(...unreadableFiles(dataDir).map((name) => `unreadable ${name}`))
  }
  return { acknowledged: acknowledged.length, faults }
}
