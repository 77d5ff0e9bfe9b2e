// What sync tools and file managers do to a data folder.
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { copyFolder } from '#electron/services/copy-folder.ts'
import { settingsSchema } from '#shared/data/settings.ts'
import { filesOf, startStore, tempDir } from '#tests/electron/host-support/folders.ts'
import { recording, runOf, saveOf, scoreOf } from '#tests/electron/host-support/samples.ts'

const MERGED = { kind: 'merged', file: 'scores.json', detail: '' }

/** Returns the function that puts the file back as it is now. */
function snapshot(dir: string, name: string): () => void {
  const content = readFileSync(join(dir, name))
  return () => writeFileSync(join(dir, name), content)
}

test('after an older scores.json is put back, new scores, names and removals all stand', async () => {
  const dir = tempDir()
  const store = await startStore(dir)
  for (const runId of ['renamed', 'deleted']) await store.finishRun(runOf(runId))
  await store.finishRun(runOf('cleared', { game: 'bisc' }))
  const putBack = snapshot(dir, 'scores.json')
  await store.finishRun(runOf('new'))
  await store.moveResults({ ids: ['renamed-0'], to: 'Bo' })
  await store.deleteScore('deleted-0')
  await store.clearLeaderboard({ game: 'bisc', leaderboard: 'classic' })
  putBack()

  const again = await startStore(dir)
  expect(again.contents().scores).toEqual([scoreOf('renamed', { name: 'Bo' }), scoreOf('new')])
  expect(again.notices).toEqual([MERGED])
  expect((await startStore(dir)).notices).toEqual([])
})

test('so do they between two files of release 1', async () => {
  const older = { version: 1, scores: [scoreOf('kept'), scoreOf('cleared')], finishedRuns: [] }
  const newer = { version: 1, scores: [scoreOf('kept'), scoreOf('new')], finishedRuns: ['cleared'] }
  const store = await startStore(
    tempDir({ 'scores.json': JSON.stringify(older), 'scores.json.bak': JSON.stringify(newer) }),
  )
  expect([store.runIds(), store.notices]).toEqual([['kept', 'new'], [MERGED]])
})

test("another computer's later file undoes no rename or removal here, and brings its own", async () => {
  const [dir, otherDir] = [tempDir(), tempDir()]
  const here = await startStore(dir)
  for (const runId of ['a', 'b', 'c', 'd']) await here.finishRun(runOf(runId))
  copyFolder(dir, otherDir)
  await here.moveResults({ ids: ['a-0'], to: 'Bo' })
  await here.deleteScore('b-0')
  const there = await startStore(otherDir)
  await there.moveResults({ ids: ['c-0'], to: 'Cy' })
  await there.deleteScore('d-0')
  await there.finishRun(runOf('e'))
  copyFileSync(join(otherDir, 'scores.json'), join(dir, 'scores.json'))

  const merged = await startStore(dir)
  expect(merged.contents().scores.map(({ runId, name }) => `${runId} ${name}`)).toEqual([
    'a Bo',
    'c Cy',
    'e Ann',
  ])
  expect((await merged.readReplay('c')).seats[0]?.name).toBe('Cy')
})

test('a backup undoes a removal for good, and never a rename', async () => {
  const dir = tempDir()
  const store = await startStore(dir)
  for (const runId of ['a', 'b']) await store.finishRun(runOf(runId))
  const backup = await store.backUp()
  await store.moveResults({ ids: ['a-0'], to: 'Bo' })
  await store.deleteScore('b-0')
  const putBack = snapshot(dir, 'scores.json')
  await store.restore(backup)
  putBack()
  expect((await startStore(dir)).contents().scores).toEqual([scoreOf('a', { name: 'Bo' }), scoreOf('b')])
})

test('an edit by hand is not taken for an older file', async () => {
  const dir = tempDir()
  const store = await startStore(dir)
  for (const runId of ['a', 'b']) await store.finishRun(runOf(runId))
  const file = join(dir, 'scores.json')
  writeFileSync(
    file,
    readFileSync(file, 'utf8')
      .replace(/.*"a-0".*/, '')
      .replace('Ann', 'Bo'),
  )
  const again = await startStore(dir)
  expect([again.contents().scores, again.notices]).toEqual([[scoreOf('b', { name: 'Bo' })], []])
})

test('after a shorter save of the same run is put back, the longer one stays', async () => {
  const dir = tempDir()
  const store = await startStore(dir)
  await store.writeSave(saveOf('a', { date: '2026-03-09T12:00:00Z' }))
  const putBack = snapshot(dir, 'saves/pacman-classic.json')
  await store.writeSave(saveOf('a', { recording: { ...recording, ticks: 500 } }))
  putBack()
  expect((await (await startStore(dir)).readSave('pacman-classic')).recording.ticks).toBe(500)
})

test('a data folder that is deleted while the arcade is open is written again', async () => {
  const dir = tempDir({ 'levels/wall.dat': '0 0', 'levels/gate.level': '{}' })
  const before = await startStore(dir)
  await before.saveSettings(settingsSchema.parse({ language: 'vi' }))
  await before.finishRun(runOf('a'))
  await before.writeSave(saveOf('b'))
  await before.folder.close()

  const store = await startStore(dir)
  await store.folder.memorize(['levels', 'replays'])
  const files = filesOf(dir)
  rmSync(dir, { recursive: true })
  await store.folder.flush()
  expect(filesOf(dir)).toEqual(files)
  expect(store.notices).toEqual([{ kind: 'rewritten', file: dir, detail: '' }])
})
