import { expect, test } from 'vitest'
import { settingsSchema } from '#shared/data/settings.ts'
import { range } from '#shared/engine/basics.ts'
import { filesOf, startStore, tempDir } from '#tests/electron/host-support/folders.ts'
import { ENCODINGS, recording, runOf, saveOf, scoreOf } from '#tests/electron/host-support/samples.ts'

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
  const restored = await (await startStore(dir)).restore(`\uFEFF${await old.backUp()}`)
  expect(restored).toMatchObject({ addedScores: 1, ending: 'whole' })
  expect(restored.stored).toEqual(old.contents())
  const unrevised = (root: string) => JSON.stringify(filesOf(root)).replaceAll(/revision\D+\d+/g, '')
  expect(unrevised(dir)).toBe(unrevised(old.dir))
})

test('restoring loses nothing of either side, and twice is as once', async () => {
  const backup = await (await storeOf('ann', { language: 'vi', rumble: 1, keys: { a: ['A'] } })).backUp()
  const store = await storeOf('bo', { rumble: 2, keys: { b: ['B'] } })
  const { stored } = await store.restore(backup)

  expect(store.runIds()).toEqual(['bo', 'ann'])
  expect(stored.replayIds).toEqual(['ann', 'bo', 'last-pacman'])
  expect(stored.saves.map(({ runId }) => runId).sort()).toEqual(['ann-unfinished', 'bo-unfinished'])
  expect(stored.settings).toMatchObject({ language: 'vi', rumble: 2, keys: { a: ['A'], b: ['B'] } })
  const files = filesOf(store.dir)
  expect(files).toMatchObject({ 'levels/wall.dat': 'bo', 'levels/wall (2).dat': 'ann' })
  expect(await store.listLevels(undefined)).toHaveLength(3)

  expect((await store.restore(backup)).addedScores).toBe(0)
  expect(filesOf(store.dir)).toEqual(files)
})

test('restoring keeps the furthest stage that either side reached', async () => {
  const backup = await (await storeOf('ann', { reached: { a: 4, b: 2, c: 3 } })).backUp()
  const { stored } = await (await storeOf('bo', { reached: { a: 2, b: 5, d: 2 } })).restore(backup)
  expect(stored.settings.reached).toEqual({ a: 4, b: 5, c: 3, d: 2 })
})

test('a backup does not bring back the save of a run that has finished since', async () => {
  const store = await storeOf('ann', {})
  const backup = await store.backUp()
  await store.finishRun({ runId: 'ann-unfinished', scores: [], recording })
  expect((await (await startStore(store.dir)).restore(backup)).stored.saves).toEqual([])
})

test.each([
  ['', 'backup-foreign'],
  ['{"version":1,"game":"pacman"}', 'backup-foreign'],
  ['{"format":"freeplay-backup","scor', 'backup-damaged'],
  ['{"format":"freeplay-backup","scores":7}', 'backup-damaged'],
  ['{"format":"freeplay-backup","version":3}', 'backup-newer'],
])('%j is refused as %s', async (text, code) => {
  const dir = tempDir()
  const store = await startStore(dir)
  await expect(store.restore(text)).rejects.toMatchObject({ code })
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
  const { skipped } = await store.restore(JSON.stringify(backup))
  expect(skipped).toMatchObject({ levels: 1, replays: 1, saves: 1 })
  expect(Object.keys(filesOf(outer)).join()).not.toContain('out')
})

const backupOf = (parts: object) => JSON.stringify({ format: 'freeplay-backup', version: 1, ...parts })

test('one save that is finished on two computers gives both scores, each with its replay', async () => {
  const [here, there] = [await startStore(tempDir()), await startStore(tempDir())]
  await here.finishRun(runOf('a'))
  const later = runOf('a', { score: 900, date: '2026-03-02T12:00:00Z' })
  await there.finishRun({ ...later, recording: { ...recording, ticks: 900 } })

  expect((await here.restore(await there.backUp())).addedScores).toBe(1)
  expect((await there.restore(await here.backUp())).addedScores).toBe(1)
  expect((await here.restore(await there.backUp())).addedScores).toBe(0)
  for (const store of [here, there]) {
    const ticks: Record<number, number> = {}
    for (const { score, runId } of store.contents().scores)
      ticks[score] = (await store.readReplay(runId)).ticks
    expect(ticks).toEqual({ 100: 90, 900: 900 })
  }
})

test('a date with a space and a number in quotes are read', async () => {
  const store = await startStore(tempDir())
  const scores = [{ ...scoreOf('a'), date: '2026-12-01 12:00:00Z', score: '250', hasWon: 'TRUE' }]
  const saves = [{ ...saveOf('b'), date: '2026-12-01 19:00:00+0700' }]
  const { stored } = await store.restore(backupOf({ scores, saves }))
  expect(stored.saves).toMatchObject([{ date: '2026-12-01T19:00:00+07:00' }])
  expect(stored.scores).toEqual([scoreOf('a', { date: '2026-12-01T12:00:00Z', score: 250, hasWon: true })])
})

test.each([{ score: '1.234' }, { date: '01/12/2026' }])(
  'a score with %j is reported, and its correction is added',
  async (mistake) => {
    const scores = [{ ...scoreOf('a'), ...mistake }]
    const dir = tempDir({ 'scores.json': JSON.stringify({ scores }) })
    const store = await startStore(dir)
    const first = await store.restore(backupOf({ scores, settings: { gameSpeed: 'slow' } }))
    expect(first).toMatchObject({ addedScores: 0, skipped: { scores: 1, settings: 1 } })
    const second = await store.restore(backupOf({ scores: [scoreOf('a')], settings: { gameSpeed: 70 } }))
    expect(second).toMatchObject({ addedScores: 1, stored: { settings: { gameSpeed: 70 } } })
    expect((await startStore(dir)).notices).toEqual([])
  },
)

test.each(Object.entries(ENCODINGS))(
  'a backup and a bare scores.json in %s are read',
  async (_name, encode) => {
    const scores = [scoreOf('a', { name: 'José' })]
    const seats = [{ kind: 'person', name: 'Zoë "]}\\' }]
    const replays = [{ id: 'last-pacman', recording: { ...recording, seats } }]
    const store = await startStore(tempDir())
    expect((await store.restore(encode(JSON.stringify({ scores })))).stored.scores).toEqual(scores)
    expect((await store.restore(encode(backupOf({ replays, scores })))).addedScores).toBe(0)
    expect((await store.readReplay('last-pacman')).seats).toEqual(seats)
  },
)

test.each(['latin1', 'utf16le'] as const)(
  'a backup in %s with no mark is refused whole, with the cause',
  async (encoding) => {
    const dir = tempDir()
    const file = Buffer.from(backupOf({ scores: [scoreOf('a', { name: 'José' })] }), encoding)
    await expect((await startStore(dir)).restore(file)).rejects.toMatchObject({ code: 'backup-not-utf8' })
    expect(filesOf(dir)).toEqual({})
  },
)

test('a backup that is damaged among its replays gives all that comes before', async () => {
  const replays = ['a', 'b'].map((id) => ({ id, recording }))
  const file = backupOf({ scores: [scoreOf('a')], replays }).replace('"id":"b"', `"id":${'['.repeat(99)}`)
  const restored = await (await startStore(tempDir())).restore(file)
  expect(restored).toMatchObject({ ending: 'cut-short', addedScores: 1, stored: { replayIds: ['a'] } })
})

test.each([
  ['as written', (text: string) => text],
  ['with Windows line ends', (text: string) => text.replaceAll('\n', '\r\n')],
])('a damaged replay costs no other, in a backup %s', async (_name, resave) => {
  // Long enough to be read in several slices.
  const long = { ...recording, boards: ['ả'.repeat(90_000)] }
  const old = await startStore(tempDir())
  await old.restore(backupOf({ replays: ['a', 'b', 'c', 'd', 'e'].map((id) => ({ id, recording: long })) }))
  const file = (await old.backUp()).replace('"b","recording":{', '"b","recording":{"[')
  const store = await startStore(tempDir())
  expect(await store.restore(resave(file))).toMatchObject({
    ending: 'whole',
    skipped: { replays: 1 },
    stored: { replayIds: ['a', 'c', 'd', 'e'] },
  })
  expect(await store.readReplay('d')).toMatchObject(long)
})

test('of two saves of one run the longer stays, whatever the clock said', async () => {
  const short = saveOf('a', { date: '2026-03-09T12:00:00Z' })
  const long = saveOf('a', { recording: { ...recording, ticks: 500 } })
  for (const [here, there] of [
    [short, long],
    [long, short],
  ] as const) {
    const store = await startStore(tempDir())
    await store.writeSave(here)
    await store.restore(backupOf({ saves: [there] }))
    expect(await store.readSave(long.slot)).toEqual(long)
  }
})

test('a restore tells which settings it changed', async () => {
  const store = await storeOf('ann', { rumble: 2 })
  const backup = backupOf({ settings: settingsSchema.parse({ gameSpeed: 70, rumble: 1 }) })
  expect((await store.restore(backup)).changedSettings).toEqual(['gameSpeed'])
  expect((await store.restore(backup)).changedSettings).toEqual([])
})

test('many replays move in parts, with progress, and a restore that was stopped can be finished', async () => {
  const replays = range(130).map((index) => ({ id: `run-${index}`, recording }))
  const file = backupOf({ scores: [scoreOf('run-0')], replays })
  const store = await startStore(tempDir())
  const cancel = new AbortController()
  const stopped = await store.restore(file, {
    signal: cancel.signal,
    onProgress: (fraction) => fraction > 0 && cancel.abort(),
  })
  expect([stopped.ending, stopped.stored.replayIds.length]).toEqual(['cancelled', 100])
  const cut = await store.restore(file.slice(0, -20))
  expect([cut.ending, cut.stored.replayIds.length]).toEqual(['cut-short', 129])
  expect((await store.restore(file)).ending).toBe('whole')

  const told: number[] = []
  const again = await store.backUp({
    signal: new AbortController().signal,
    onProgress: (fraction) => told.push(fraction),
  })
  expect(told).toEqual([0, 100 / 130])
  expect(JSON.parse(again).replays).toEqual(replays.toSorted((one, other) => (one.id < other.id ? -1 : 1)))
})
