import { expect, test } from 'vitest'
import { filesOf, startStore, tempDir } from '#tests/electron/host-support/folders.ts'
import { recording, saveOf } from '#tests/electron/host-support/samples.ts'

const FILE = 'saves/pacman-classic.json'

test('a save that a backup of version 1.1 marked for the first release to skip is restored', async () => {
  const store = await startStore(tempDir())
  const saves = [saveOf('a', { recording: { ...recording, version: 1.1 } })]
  await store.restore(JSON.stringify({ format: 'freeplay-backup', version: 1, saves }))
  expect(await store.readSave('pacman-classic')).toEqual(saveOf('a'))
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
