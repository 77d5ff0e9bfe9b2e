import { expect, test } from 'vitest'
import type { Save } from '#shared/data/saves.ts'
import { findGame } from '#shared/games/index.ts'
import { filesOf, jsonOf, startStore, tempDir } from '#tests/electron/host-support/folders.ts'
import { recording, saveOf } from '#tests/electron/host-support/samples.ts'

const FILE = 'saves/pacman-classic.json'

function saveWith(game: string, chosen: object, changes: Partial<Save['recording']> = {}): Save {
  const options = findGame(game)!.schemas.options.parse(chosen)
  return saveOf('a', { game, recording: { ...recording, game, options, ...changes } })
}

test.each([
  [1, saveWith('pacman', { style: 'labyrinth', level: 3 })],
  [1, saveWith('redshirt', { mode: 'voyage' })],
  [1, saveWith('arkanoid', { mode: 'campaign', difficulty: 'EASY' })],
  [1, saveWith('horsechess', { match: 'quick' })],
  [1, saveWith('bisc', { size: 60 }, { seats: [{ kind: 'builtin', name: '', bot: 'hard' }] })],
  [1.1, saveWith('bisc', { mode: 'turf' })],
  [1.1, saveWith('bisc', {}, { seats: [{ kind: 'builtin', name: '', bot: 'gentle' }] })],
  [1.1, saveWith('pacman', { style: 'labyrinth', loops: 'many' })],
  [1.1, saveWith('redshirt', { mode: 'voyage', kit: true })],
  [1.1, saveWith('arkanoid', { mode: 'deluxe' })],
  [1.1, saveWith('horsechess', { dice: 1 })],
  [1.1, { ...saveWith('pacman', {}), marks: { helpedSeats: [0] } }],
])('save %# has version %d, and comes back from its file and from a backup', async (version, save) => {
  const dir = tempDir()
  const store = await startStore(dir)
  await store.writeSave(save)
  expect(jsonOf(dir, FILE).version).toBe(version)
  expect(await (await startStore(dir)).readSave(save.slot)).toEqual(save)

  const backup = await store.backUp()
  expect(JSON.parse(backup).saves[0].recording.version).toBe(version)
  const elsewhere = await startStore(tempDir())
  await elsewhere.restore(backup)
  expect(await elsewhere.readSave(save.slot)).toEqual(save)
})

test.each([{ options: { gravity: 2 } }, { rulesVersion: 99 }, { game: 'pinball' }])(
  'a save with %j is left alone',
  async (beyond) => {
    const text = JSON.stringify({ version: 1, ...saveOf('a', { recording: { ...recording, ...beyond } }) })
    const dir = tempDir({ [FILE]: text })
    const store = await startStore(dir)
    expect([store.contents().saves, store.notices]).toMatchObject([[], [{ kind: 'newer' }]])
    await store.writeSave(saveOf('b'))
    expect(filesOf(dir)[FILE]).toBe(text)
  },
)

test('a run that an earlier release saved beside one that it left alone gets a slot of its own', async () => {
  const files = { [FILE]: saveOf('left'), 'saves/pacman-classic.waiting.json': saveOf('beside') }
  const dir = tempDir(
    Object.fromEntries(Object.entries(files).map(([name, save]) => [name, JSON.stringify(save)])),
  )
  await startStore(dir)
  expect(
    (await startStore(dir))
      .contents()
      .saves.map(({ runId }) => runId)
      .sort(),
  ).toEqual(['beside', 'left'])
})
