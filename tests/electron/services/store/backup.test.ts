import { expect, test } from 'vitest'
import { settingsSchema } from '#shared/data/settings.ts'
import { filesOf, startStore, tempDir } from '#tests/electron/host-support/folders.ts'
import { recording, runOf, saveOf } from '#tests/electron/host-support/samples.ts'

async function storeOf(player: string, settings: object) {
  const dir = tempDir({ 'levels/wall.dat': player, 'levels/same.dat': 'same' })
  const store = await startStore(dir)
  await store.saveSettings(settingsSchema.parse(settings))
  await store.finishRun(runOf(player))
  await store.writeSave(saveOf(`${player}-unfinished`))
  return { ...store, dir }
}

test('a backup brings everything to an empty folder', async () => {
  const old = await storeOf('ann', { language: 'vi' })
  const dir = tempDir()
  const restored = await (await startStore(dir)).restoreBackup(`\uFEFF${await old.makeBackup(undefined)}`)
  expect(restored).toEqual({ addedScores: 1, stored: old.contents() })
  expect(filesOf(dir)).toEqual(filesOf(old.dir))
})

test('restoring loses nothing of either side, and twice is as once', async () => {
  const backup = await (
    await storeOf('ann', { language: 'vi', rumble: 1, keys: { a: ['A'] } })
  ).makeBackup(undefined)
  const store = await storeOf('bo', { rumble: 2, keys: { b: ['B'] } })
  const { stored } = await store.restoreBackup(backup)

  expect(store.runIds()).toEqual(['bo', 'ann'])
  expect(stored.replayIds).toEqual(['ann', 'bo', 'last-pacman'])
  expect(stored.saves.map(({ runId }) => runId).sort()).toEqual(['ann-unfinished', 'bo-unfinished'])
  expect(stored.settings).toMatchObject({ language: 'vi', rumble: 2, keys: { a: ['A'], b: ['B'] } })
  const files = filesOf(store.dir)
  expect(files).toMatchObject({ 'levels/wall.dat': 'bo', 'levels/wall (2).dat': 'ann' })
  expect(await store.listLevels(undefined)).toHaveLength(3)

  expect((await store.restoreBackup(backup)).addedScores).toBe(0)
  expect(filesOf(store.dir)).toEqual(files)
})

test('restoring keeps the furthest stage that either side reached', async () => {
  const backup = await (await storeOf('ann', { reached: { a: 4, b: 2, c: 3 } })).makeBackup(undefined)
  const { stored } = await (await storeOf('bo', { reached: { a: 2, b: 5, d: 2 } })).restoreBackup(backup)
  expect(stored.settings.reached).toEqual({ a: 4, b: 5, c: 3, d: 2 })
})

test('a backup does not bring back the save of a run that has finished since', async () => {
  const store = await storeOf('ann', {})
  const backup = await store.makeBackup(undefined)
  await store.finishRun({ runId: 'ann-unfinished', scores: [], recording })
  expect((await (await startStore(store.dir)).restoreBackup(backup)).stored.saves).toEqual([])
})

test.each([
  ['', 'backup-damaged'],
  ['{"version":1,"scores":[]}', 'backup-damaged'],
  ['{"format":"freeplay-backup","scores":7}', 'backup-damaged'],
  ['{"format":"freeplay-backup","version":2}', 'backup-newer'],
])('%j is refused as %s', async (text, code) => {
  const dir = tempDir()
  const store = await startStore(dir)
  expect(() => store.restoreBackup(text)).toThrow(expect.objectContaining({ code }))
  expect(filesOf(dir)).toEqual({})
})

test('names in a backup cannot leave the data folder', async () => {
  const outer = tempDir()
  const store = await startStore(`${outer}/data`)
  const backup = {
    format: 'freeplay-backup',
    levels: [{ id: '../../out', base64: '' }],
    replays: [{ id: '../../out', recording }],
    saves: [saveOf('a', { slot: '../../out' })],
  }
  await store.restoreBackup(JSON.stringify(backup))
  expect(store.notices).toEqual([{ kind: 'skipped', file: 'backup', detail: '3' }])
  expect(Object.keys(filesOf(outer)).join()).not.toContain('out')
})
