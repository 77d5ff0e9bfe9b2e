// What editors, sync tools and virus scanners do to files while the arcade is open.
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import type * as Atomically from 'atomically'
import { afterEach, expect, test, vi } from 'vitest'
import { settingsSchema } from '#shared/data/settings.ts'
import { range } from '#shared/engine/basics.ts'
import { filesOf, jsonOf, startStore, tempDir } from '#tests/electron/host-support/folders.ts'
import { recording, runOf, saveOf, scoreOf } from '#tests/electron/host-support/samples.ts'

const disk = vi.hoisted(() => ({ held: new Set<string>(), written: [] as string[] }))
afterEach(() => disk.held.clear())

// A held file fails as it does on Windows.
vi.mock('atomically', async (original) => {
  const real = await original<typeof Atomically>()
  const refuse = (path: string, code: string, syscall: string) => {
    if (disk.held.has(basename(path))) throw Object.assign(new Error(code), { code, syscall })
  }
  return {
    readFileSync(path: string, options: object) {
      refuse(path, 'EBUSY', 'open')
      return real.readFileSync(path, options)
    },
    async writeFile(path: string, data: string, options: object) {
      refuse(path, 'EPERM', 'rename')
      await real.writeFile(path, data, options)
      disk.written.push(basename(path))
    },
  }
})

const SAVE = 'saves/pacman-classic.json'

async function openArcade() {
  const dir = tempDir()
  const store = await startStore(dir)
  await store.saveSettings(settingsSchema.parse({ rumble: 5 }))
  await store.finishRun(runOf('a'))
  await store.writeSave(saveOf('mine'))
  return {
    ...store,
    dir,
    edit: (name: string, changes: object) =>
      writeFileSync(join(dir, name), JSON.stringify({ ...jsonOf(dir, name), ...changes })),
    told: () => store.notices.map(({ kind, file }) => `${kind} ${file}`),
    storedRuns: () => jsonOf(dir, 'scores.json').scores.map(({ runId }: { runId: string }) => runId),
    slots: () => Object.fromEntries(store.contents().saves.map(({ runId, slot }) => [runId, slot])),
  }
}

test("a score that an editor adds or changes outlasts the next game's write", async () => {
  const store = await openArcade()
  store.edit('scores.json', { scores: [scoreOf('a', { name: 'Bo' }), scoreOf('added')] })
  await store.finishRun(runOf('b'))
  expect(store.storedRuns()).toEqual(['a', 'added', 'b'])
  expect(store.contents().scores[0]?.name).toBe('Bo')
  expect(store.told()).toEqual(['changed scores.json'])
})

test("another computer's scores are merged in with no write to prompt it, and a file that is only touched is no news", async () => {
  const store = await openArcade()
  store.edit('settings.json', {})
  store.edit('scores.json', { revision: 7, scores: [scoreOf('theirs')] })
  await store.folder.flush()
  expect([store.runIds(), store.storedRuns()]).toEqual([
    ['a', 'theirs'],
    ['a', 'theirs'],
  ])
  expect(store.told()).toEqual(['changed scores.json'])
})

test('an edited setting stays, though the page has not seen it yet, and so does a key that is not known', async () => {
  const store = await openArcade()
  const seen = store.contents().settings
  store.edit('settings.json', { language: 'vi', keys: { up: ['KeyI'] }, later: 1 })
  await store.saveSettings({ ...seen, keys: { down: ['KeyK'] } }, seen)
  const both = { language: 'vi', rumble: 5, keys: { up: ['KeyI'], down: ['KeyK'] } }
  expect(store.contents().settings).toMatchObject(both)
  expect(jsonOf(store.dir, 'settings.json')).toMatchObject({ ...both, later: 1 })
})

test('a run that arrives in the slot of another gets it, and the other plays on beside it', async () => {
  const store = await openArcade()
  store.edit(SAVE, { runId: 'theirs' })
  expect(await store.writeSave(saveOf('mine', { score: 70 }))).toBe('pacman-classic-2')
  expect(store.slots()).toEqual({ theirs: 'pacman-classic', mine: 'pacman-classic-2' })
  expect((await (await startStore(store.dir)).readSave('pacman-classic-2')).score).toBe(70)
})

test("a new run's first save does not replace one that has just arrived", async () => {
  const store = await openArcade()
  writeFileSync(join(store.dir, 'saves/pacman-other.json'), JSON.stringify(saveOf('theirs')))
  await store.writeSave(saveOf('new', { slot: 'pacman-other' }))
  expect(store.slots()).toMatchObject({ theirs: 'pacman-other', new: 'pacman-other-2' })
})

test('a run that was played further elsewhere stays so, until it is resumed here', async () => {
  const store = await openArcade()
  store.edit(SAVE, { recording: { ...recording, ticks: 500 } })
  await store.writeSave(saveOf('mine'))
  expect((await store.readSave('pacman-classic')).recording.ticks).toBe(500)
  await store.writeSave(saveOf('mine'))
  expect(jsonOf(store.dir, SAVE).recording.ticks).toBe(90)
})

test('a save goes when its file does, or when its score arrives', async () => {
  const store = await openArcade()
  await store.writeSave(saveOf('other', { slot: 'pacman-other' }))
  rmSync(join(store.dir, 'saves/pacman-other.json'))
  store.edit('scores.json', { scores: [scoreOf('mine')] })
  expect((await store.readStored(undefined)).saves).toEqual([])
})

test('a half-written file is left until a write needs its place, and is then kept aside', async () => {
  const store = await openArcade()
  writeFileSync(join(store.dir, 'scores.json'), '{"scores":[')
  await store.folder.flush()
  expect([store.told(), filesOf(store.dir)['scores.json']]).toEqual([[], '{"scores":['])
  await store.finishRun(runOf('b'))
  expect([store.told(), store.storedRuns()]).toEqual([['restored scores.json'], ['a', 'b']])
  expect(filesOf(store.dir)[store.notices[0]!.detail]).toBe('{"scores":[')
})

test("a newer release's file that arrives is not written over, even by a write that was waiting", async () => {
  const store = await openArcade()
  disk.held.add('scores.json')
  await store.finishRun(runOf('b'))
  disk.held.clear()
  writeFileSync(join(store.dir, 'scores.json'), '{"version":3}')
  await store.folder.flush()
  expect(filesOf(store.dir)['scores.json']).toBe('{"version":3}')
  expect((await startStore(store.dir)).runIds()).toEqual(['a', 'b'])
})

test('a file that another program holds is said to be in use, and its edits are merged once it lets go', async () => {
  const store = await openArcade()
  disk.held.add('scores.json').add('settings.json')
  await store.finishRun(runOf('b'))
  await store.saveSettings({ ...store.contents().settings, language: 'vi' })
  expect(store.told()).toEqual(['in-use scores.json'])

  store.edit('scores.json', { scores: [scoreOf('a'), scoreOf('added')] })
  store.edit('settings.json', { rumble: 9 })
  disk.held.clear()
  await store.folder.flush()
  expect(store.storedRuns()).toEqual(['a', 'b', 'added'])
  expect(jsonOf(store.dir, 'settings.json')).toMatchObject({ language: 'vi', rumble: 9 })
  expect(store.folder.isFailing).toBe(false)
})

test('scores that are held at the start are shown from their copy, and tried again', async () => {
  const { dir, edit, storedRuns, folder } = await openArcade()
  await folder.close()
  edit('scores.json', { scores: [scoreOf('a'), scoreOf('added')] })
  disk.held.add('scores.json')
  const store = await startStore(dir)
  await store.finishRun(runOf('b'))
  expect([store.runIds(), store.notices]).toMatchObject([
    ['a', 'b'],
    [{ kind: 'unreadable', detail: 'EBUSY' }],
  ])

  disk.held.clear()
  await store.folder.flush()
  expect(storedRuns()).toEqual(['a', 'added', 'b'])
  expect(Object.keys(filesOf(dir)).join()).not.toContain('waiting')
})

test('a replay is on the disk before its score, even if the scores were waiting first', async () => {
  const store = await openArcade()
  disk.written.length = 0
  await Promise.all([store.moveResults({ ids: ['a-0'], to: 'Bo' }), store.finishRun(runOf('b'))])
  expect(disk.written.filter((name) => ['b.json', 'scores.json'].includes(name))).toEqual([
    'b.json',
    'scores.json',
  ])
})

test('thousands of scores stay right, one to a line, through an addition, a rename and a removal', async () => {
  const scores = range(2500).map((index) => scoreOf(`run-${index}`))
  const dir = tempDir({ 'scores.json': JSON.stringify({ scores }) })
  const store = await startStore(dir)
  await store.finishRun(runOf('new'))
  await store.moveResults({ ids: ['run-5-0'], to: 'Bảo' })
  await store.deleteScore('run-1500-0')
  const expected = [...scores.with(5, scoreOf('run-5', { name: 'Bảo' })).toSpliced(1500, 1), scoreOf('new')]
  expect((await startStore(dir)).contents().scores).toEqual(expected)
  expect(readFileSync(join(dir, 'scores.json'), 'utf8').match(/^ {4}\{"id"/gm)).toHaveLength(2500)
})
