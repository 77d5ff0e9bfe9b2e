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
  await store.renameScore({ id: 'a-0', name: 'Ngọc },{"a":1},{' })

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
  await again.renameScore({ id: 'b-1', name: 'Di' })
  await again.renameScore({ id: 'a-0', name: 'Cy' })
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

const kept = (id: string) => ({
  ...scoreOf(id.slice(0, -2), { id, board: null, feats: ['getaway'] }),
  keptFrom: 'a',
})

test("a kept feat leaves its run's save, and goes only when that seat's result holds it", async () => {
  const dir = tempDir()
  const store = await startStore(dir)
  await store.writeSave(saveOf('a'))
  for (const id of ['own-0', 'own-0', 'helped-1']) await store.keepFeat(kept(id))
  const again = await startStore(dir)
  expect(again.contents()).toMatchObject({
    saves: [{ runId: 'a' }],
    scores: [kept('own-0'), kept('helped-1')],
  })

  await again.finishRun({
    ...runOf('a'),
    scores: [scoreOf('a', { feats: ['getaway'] }), scoreOf('a', { id: 'a-1' })],
  })
  expect((await startStore(dir)).contents().scores.map(({ id }) => id)).toEqual(['helped-1', 'a-0', 'a-1'])
})

test('a kept feat stays when its run goes on from an earlier save, and ends with other feats', async () => {
  const store = await startStore(tempDir())
  await store.keepFeat(kept('own-0'))
  await store.finishRun(runOf('a', { feats: ['untouched'] }))
  await store.renameScore({ id: 'a-0', name: 'Bo' })
  expect(store.runIds()).toEqual(['own', 'a'])
})

test('a kept feat passes to another name only by a rename, and no backup brings it back', async () => {
  const store = await startStore(tempDir())
  await store.keepFeat(kept('own-0'))
  await store.finishRun(runOf('a', { name: 'Player 1', feats: ['getaway'] }))
  const backup = await store.backUp()
  const elsewhere = await startStore(tempDir())
  expect([(await elsewhere.restore(backup)).addedScores, elsewhere.runIds()]).toEqual([1, ['own', 'a']])

  await store.renameScore({ id: 'a-0', name: 'Bo' })
  expect(await store.restore(backup)).toMatchObject({ addedScores: 0, skipped: { scores: 0 } })
  expect(store.contents().scores).toMatchObject([{ name: 'Bo', feats: ['getaway'] }])
})

test('a run that is reported twice scores once', async () => {
  const store = await startStore(tempDir())
  await store.finishRun(runOf('a'))
  await store.finishRun(runOf('a', { id: 'other' }))
  expect(store.runIds()).toEqual(['a'])
})

test('only the top ten and the last run keep their replays', async () => {
  const store = await startStore(tempDir())
  for (const points of range(11)) await store.finishRun(runOf(`r${points + 10}`, { score: points + 10 }))
  const kept = await store.finishRun({
    ...runOf('poor', { score: 1 }),
    recording: { ...recording, seed: 99 },
  })
  expect(kept).toEqual(['last-pacman', ...range(10).map((index) => `r${index + 11}`)])
  expect((await store.readReplay('last-pacman')).seed).toBe(99)
})

test.each([50, 500])('a daily run of %i that gets another name leaves both names a replay', async (score) => {
  const store = await startStore(tempDir())
  await store.finishRun(runOf('first', { daily: '2026-03-01' }))
  await store.finishRun(runOf('second', { daily: '2026-03-01', score }))
  await store.renameScore({ id: 'second-0', name: 'Bo' })
  expect(store.contents().replayIds).toEqual(['first', 'last-pacman', 'second'])
})

test('clearing a table takes its scores and replays, and no others', async () => {
  const store = await startStore(tempDir())
  await store.finishRun(runOf('plain'))
  await store.finishRun(runOf('slow', { slowedTo: 50 }))
  await store.finishRun(runOf('elsewhere', { game: 'bisc' }))
  expect(await store.clearLeaderboard({ game: 'pacman', leaderboard: 'classic' })).not.toContain('plain')
  expect(store.runIds()).toEqual(['slow', 'elsewhere'])
  expect(store.contents().replayIds).toContain('slow')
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
  const dir = tempDir({ 'replays/old.json': JSON.stringify(recording), 'scores.json': '{"version":2}' })
  expect(await (await startStore(dir)).finishRun(runOf('a'))).toContain('old')
})
