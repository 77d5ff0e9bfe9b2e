// These files are what release 96c927d wrote on players' disks, in the modes that it added. Mend the code, never the files.
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { copyFolder } from '#electron/services/copy-folder.ts'
import { isResult } from '#shared/data/scores.ts'
import { checkRecording, playToEnd } from '#shared/engine/check-recording.ts'
import { readDeluxeLevel } from '#shared/games/arkanoid/deluxe/level-file.ts'
import { GAMES } from '#shared/games/index.ts'
import { filesOf, jsonOf, startStore, tempDir } from '#tests/electron/host-support/folders.ts'

const FIXTURES = join(import.meta.dirname, '../../../fixtures/format-1-modes')
const outcomes: Record<string, object> = jsonOf(FIXTURES, 'outcomes.json')

async function openCopy() {
  const dir = tempDir()
  copyFolder(join(FIXTURES, 'data'), dir)
  return { ...(await startStore(dir)), dir }
}

test('the data folder opens whole, with no notice, and with no change but to the scores', async () => {
  const store = await openCopy()
  const { version: _, ...settings } = jsonOf(store.dir, 'settings.json')
  const scores = jsonOf(store.dir, 'scores.json').scores.map(
    ({ renames: _count, ...score }: Record<string, unknown>) => score,
  )
  expect(store.contents()).toMatchObject({ settings, scores: scores.filter(isResult) })
  expect(store.contents().players.map(({ name }) => name)).toEqual(['Bảo', 'Zoë'])
  expect(store.contents().awards.map(({ name, what, level }) => `${name} ${what} ${level}`)).toEqual(
    expect.arrayContaining(['Zoë dash 2', 'Zoë roadblock 1', 'Bảo hold-fire 1']),
  )
  expect(store.contents().saves).toHaveLength(10)
  const [level] = await store.listLevels(undefined)
  const bytes = Buffer.from((level as { base64: string }).base64, 'base64')
  expect(readDeluxeLevel('Forge gate', bytes).rows.at(-1)).toBe('...#*?>@Hy.......')
  expect(store.notices).toEqual([])
  const unchanged = Object.entries(filesOf(join(FIXTURES, 'data'))).filter(
    ([name]) => !name.startsWith('scores'),
  )
  expect(filesOf(store.dir)).toMatchObject(Object.fromEntries(unchanged))
  expect(jsonOf(store.dir, 'scores.json').scores).toEqual(jsonOf(FIXTURES, 'data/scores.json').scores)
})

test('every replay and save plays as it did', async () => {
  const store = await openCopy()
  for (const [name, outcome] of Object.entries(outcomes)) {
    const [kind, id = ''] = name.split('/')
    const recording = kind === 'saves' ? (await store.readSave(id)).recording : await store.readReplay(id)
    const run = checkRecording(recording, GAMES)
    playToEnd(run)
    expect({ ticks: run.tick, ...run.standing }, name).toMatchObject(outcome)
  }
})
