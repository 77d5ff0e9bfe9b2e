import { expect, test } from 'vitest'
import { MAX_LEVEL_BYTES } from '#shared/data/levels.ts'
import { filesOf, startStore, tempDir } from '#tests/electron/host-support/folders.ts'

test('levels are listed as they are, with the reason for those that are not read', async () => {
  const store = await startStore(
    tempDir({
      'levels/Tường.DAT': 'wall',
      'levels/._Tường.DAT': 'from a Mac',
      'levels/huge.dat': Buffer.alloc(MAX_LEVEL_BYTES + 1),
      'levels/folder.dat/inside': '',
      'levels/notes.txt': '',
    }),
  )
  expect(await store.listLevels(undefined)).toEqual([
    { id: 'Tường', base64: btoa('wall') },
    { id: 'folder', problem: 'unreadable' },
    { id: 'huge', problem: 'too-large' },
  ])
})

test('a level in JSON is a .level file, which keeps its kind when renamed, and can be told from a namesake', async () => {
  const dir = tempDir({ 'levels/a.dat': 'old', 'levels/b.dat': 'b', 'levels/b.level': '{}' })
  const store = await startStore(dir)
  expect(await store.writeLevel({ id: 'a', base64: btoa('{}'), overwrite: false })).toBe('exists')
  await store.writeLevel({ id: 'a', base64: btoa('{}'), overwrite: true })
  await store.renameLevel({ id: 'a', name: 'c' })
  expect(filesOf(dir)).toEqual({ 'levels/b.dat': 'b', 'levels/b.level': '{}', 'levels/c.level': '{}' })
  expect((await store.listLevels(undefined)).map(({ id }) => id)).toEqual(['b', 'b.level', 'c'])
})

test('a level is replaced only on request, whatever the case of its name', async () => {
  const dir = tempDir({ 'levels/Wall.dat': 'old' })
  const store = await startStore(dir)
  const level = { id: 'wall', base64: btoa('new') }
  expect(await store.writeLevel({ ...level, overwrite: false })).toBe('exists')
  expect(filesOf(dir)).toEqual({ 'levels/Wall.dat': 'old' })
  expect(await store.writeLevel({ ...level, overwrite: true })).toBe('written')
  expect(filesOf(dir)).toEqual({ 'levels/Wall.dat': 'new' })
})

test.each(['../up', '..\\up', 'C:up', 'nul', 'COM1.x', '.hidden', ' ', 'a\0b', 'ờ'.repeat(100)])(
  '%j is no name for a level',
  async (id) => {
    const store = await startStore(tempDir())
    expect(() => store.writeLevel({ id, base64: '', overwrite: true })).toThrow(
      expect.objectContaining({ code: 'level-name' }),
    )
  },
)

test('a level is renamed with its bytes as they are, and never over another', async () => {
  const dir = tempDir({ 'levels/one.DAT': 'first', 'levels/two.dat': 'second' })
  const store = await startStore(dir)
  expect(await store.renameLevel({ id: 'one', name: 'TWO' })).toBe('exists')
  expect(await store.renameLevel({ id: 'one', name: 'Một' })).toBe('renamed')
  expect(await store.renameLevel({ id: 'two', name: 'Two' })).toBe('renamed')
  expect(() => store.renameLevel({ id: 'Two', name: '../up' })).toThrow('cannot be the name')
  expect(filesOf(dir)).toEqual({ 'levels/Một.dat': 'first', 'levels/Two.dat': 'second' })
})

test('only a listed level can be deleted', async () => {
  const dir = tempDir({ 'levels/one.dat': '', 'levels/two.dat': '', 'outside.dat': '' })
  const store = await startStore(dir)
  await store.deleteLevel('one')
  for (const id of ['one', '../outside']) expect(() => store.deleteLevel(id)).toThrow('There is no level')
  expect(filesOf(dir)).toEqual({ 'levels/two.dat': '', 'outside.dat': '' })
})

test('a folder with the name of a level is left alone', async () => {
  const dir = tempDir({ 'levels/folder.dat/inside': '' })
  const store = await startStore(dir)
  const locked = expect.objectContaining({ code: 'level-locked' })
  expect(() => store.deleteLevel('folder')).toThrow(locked)
  expect(() => store.renameLevel({ id: 'folder', name: 'other' })).toThrow(locked)
  expect(filesOf(dir)).toEqual({ 'levels/folder.dat/inside': '' })
})
