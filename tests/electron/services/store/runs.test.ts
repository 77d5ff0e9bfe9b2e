import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { range } from '#shared/engine/basics.ts'
import { filesOf, startStore, tempDir } from '#tests/electron/host-support/folders.ts'
import { recording, runOf, saveOf, scoreOf } from '#tests/electron/host-support/samples.ts'

test('a score, its name and its replay are there after a restart, each with a copy', async () => {
  const dir = tempDir()
  const store = await startStore(dir)
  await store.finishRun(runOf('a'))
  await store.moveResults({ ids: ['a-0'], to: 'Ngọc },{"a":1},{' })

  const files = filesOf(dir)
  expect(files['scores.json.bak']).toBe(files['scores.json'])
  expect(files['replays/a.json.bak']).toBe(files['replays/a.json'])
  const again = await startStore(dir)
  expect(again.contents().scores).toEqual([scoreOf('a', { name: 'Ngọc },{"a":1},{' })])
  expect((await again.readReplay('a')).inputs).toEqual(recording.inputs)
  expect(again.notices).toEqual([])
})

test("a renamed score renames its seat in the run's replay, and in the last one if that is the same run", async () => {
  const dir = tempDir()
  const store = await startStore(dir)
  const seats = ['Ann', 'Bo'].map((name) => ({ kind: 'person' as const, name }))
  for (const runId of ['a', 'b']) {
    const scores = [scoreOf(runId), scoreOf(runId, { id: `${runId}-1`, name: 'Bo' })]
    await store.finishRun({ runId, scores, recording: { ...recording, seats } })
  }
  const again = await startStore(dir)
  await again.moveResults({ ids: ['b-1'], to: 'Di' })
  await again.moveResults({ ids: ['a-0'], to: 'Cy' })
  const namesIn = async (id: string) => (await again.readReplay(id)).seats.map(({ name }) => name).join()
  expect(await Promise.all(['a', 'b', 'last-pacman'].map(namesIn))).toEqual(['Cy,Bo', 'Ann,Di', 'Ann,Di'])
})

test("a deleted score is gone, and its replay goes with the run's last score", async () => {
  const dir = tempDir()
  const store = await startStore(dir)
  await store.finishRun({ ...runOf('a'), scores: [scoreOf('a'), scoreOf('a', { id: 'a-1' })] })
  expect(await store.deleteScore('a-0')).toContain('a')
  expect((await startStore(dir)).contents().scores.map(({ id }) => id)).toEqual(['a-1'])
  expect(await store.deleteScore('a-1')).toEqual(['last-pacman'])
})

test('a run that is reported twice scores once', async () => {
  const store = await startStore(tempDir())
  await store.finishRun(runOf('a'))
  await store.finishRun(runOf('a', { id: 'other' }))
  expect(store.runIds()).toEqual(['a'])
})

test("only the top ten, each player's best and the last run keep their replays", async () => {
  const store = await startStore(tempDir())
  await store.finishRun(runOf('best', { name: 'Bo', score: 2 }))
  for (const points of range(11)) await store.finishRun(runOf(`r${points + 10}`, { score: points + 10 }))
  await store.finishRun(runOf('poor', { score: 1 }))
  const kept = await store.finishRun({
    ...runOf('lost', { board: null }),
    recording: { ...recording, seed: 99 },
  })
  expect(kept).toEqual(['best', 'last-pacman', ...range(10).map((index) => `r${index + 11}`)])
  expect((await store.readReplay('last-pacman')).seed).toBe(99)
})

test.each([50, 500])('a daily run of %i that gets another name leaves both names a replay', async (score) => {
  const store = await startStore(tempDir())
  await store.finishRun(runOf('first', { daily: '2026-03-01' }))
  await store.finishRun(runOf('second', { daily: '2026-03-01', score }))
  await store.moveResults({ ids: ['second-0'], to: 'Bo' })
  expect(store.contents().replayIds).toEqual(['first', 'last-pacman', 'second'])
})

test('clearing a table takes its scores and replays, and no others', async () => {
  const store = await startStore(tempDir())
  await store.finishRun(runOf('plain'))
  await store.finishRun(runOf('slow', { slowedTo: 50 }))
  await store.finishRun(runOf('seeded', { hasTypedSeed: true }))
  await store.finishRun(runOf('elsewhere', { game: 'bisc' }))
  expect(await store.clearLeaderboard({ game: 'pacman', leaderboard: 'classic' })).not.toContain('plain')
  expect(store.runIds()).toEqual(['seeded', 'elsewhere'])
  expect(store.contents().replayIds).toContain('seeded')
})

test('a save is offered until its run is finished', async () => {
  const dir = tempDir()
  await (await startStore(dir)).writeSave(saveOf('a'))
  const store = await startStore(dir)
  expect(store.contents().saves).toEqual([{ ...saveOf('a'), recording: undefined }])
  expect(await store.readSave('pacman-classic')).toEqual(saveOf('a'))
  await store.finishRun(runOf('a'))
  expect(Object.keys(filesOf(dir)).join()).not.toContain('saves')
  expect(() => store.readSave('pacman-classic')).toThrow('not there')
})

test.each([
  ['a scored run', [scoreOf('a')], false],
  ['a practice run', [], false],
  ['a run whose board was cleared', [scoreOf('a')], true],
])('the save of %s that a crash left behind is not offered', async (_what, scores, clears) => {
  const dir = tempDir()
  const store = await startStore(dir)
  await store.writeSave(saveOf('a'))
  const file = join(dir, 'saves/pacman-classic.json')
  const leftover = readFileSync(file)
  await store.finishRun({ runId: 'a', scores, recording })
  if (clears) await store.clearLeaderboard({ game: 'pacman', leaderboard: 'classic' })
  writeFileSync(file, leftover)
  expect((await startStore(dir)).contents().saves).toEqual([])
})

test('a save that arrives after its run has finished is ignored', async () => {
  const store = await startStore(tempDir())
  await store.finishRun({ runId: 'a', scores: [], recording })
  await store.writeSave(saveOf('a'))
  expect(store.contents().saves).toEqual([])
})

test('the replay of a score that cannot be read is left alone', async () => {
  const dir = tempDir({ 'replays/old.json': JSON.stringify(recording), 'scores.json': '{"version":3}' })
  expect(await (await startStore(dir)).finishRun(runOf('a'))).toContain('old')
})
