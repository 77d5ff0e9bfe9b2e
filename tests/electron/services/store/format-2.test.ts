// These files are what format version 2 writes on players' disks. Mend the code, never the files.
// In them, Mnih has been renamed to Minh, Zoë has been removed, and Mai was a guest whom nobody kept.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { copyFolder } from '#electron/services/copy-folder.ts'
import { checkRecording, playToEnd } from '#shared/engine/check-recording.ts'
import { GAMES } from '#shared/games/index.ts'
import { filesOf, jsonOf, startStore, tempDir } from '#tests/electron/host-support/folders.ts'
import { scoreOf } from '#tests/electron/host-support/samples.ts'

const FIXTURES = join(import.meta.dirname, '../../../fixtures/format-2')
const DATA = join(FIXTURES, 'data')

async function openCopy() {
  const dir = tempDir()
  copyFolder(DATA, dir)
  return { ...(await startStore(dir)), dir }
}

test('the data folder opens whole, with no notice and no change', async () => {
  const store = await openCopy()
  const { version: _, ...settings } = jsonOf(DATA, 'settings.json')
  const scores = jsonOf(DATA, 'scores.json').scores.map(
    ({ renames: _count, ...score }: Record<string, unknown>) => score,
  )
  const { awards } = jsonOf(DATA, 'players.json')
  expect(store.contents()).toMatchObject({ settings, scores, awards })
  expect(store.contents().players).toMatchObject([
    { name: 'Bảo', face: 5, colour: 'violet', speed: 100 },
    { name: 'Minh', face: 11, colour: 'pink', speed: 70 },
  ])
  expect(store.contents().saves.map(({ owners }) => owners)).toEqual([['Bảo', 'Minh'], ['Bảo'], ['Minh']])
  expect(store.notices).toEqual([])
  expect(filesOf(store.dir)).toMatchObject(filesOf(DATA))
})

test('its rename and its removal hold for older scores that turn up', async () => {
  const store = await openCopy()
  const before = store.contents().scores.length
  const scores = ['Mnih', 'Zoë'].map((name, index) => scoreOf(`old-${index}`, { name }))
  writeFileSync(join(store.dir, 'scores.waiting.json'), JSON.stringify({ version: 1, scores }))
  await store.folder.close()
  const stored = (await startStore(store.dir)).contents()
  expect(stored.players).toMatchObject([{ name: 'Bảo' }, { name: 'Minh' }])
  expect(stored.scores).toHaveLength(before + 1)
  expect(stored.scores.find(({ runId }) => runId === 'old-0')?.name).toBe('Minh')
})

test('every replay and save plays as it did', async () => {
  const store = await openCopy()
  for (const [name, outcome] of Object.entries<object>(jsonOf(FIXTURES, 'outcomes.json'))) {
    const [kind, id = ''] = name.split('/')
    const recording = kind === 'saves' ? (await store.readSave(id)).recording : await store.readReplay(id)
    const run = checkRecording(recording, GAMES)
    playToEnd(run)
    expect({ ticks: run.tick, ...run.standing }, name).toMatchObject(outcome)
  }
})
