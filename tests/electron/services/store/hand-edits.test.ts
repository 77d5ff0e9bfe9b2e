import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { filesOf, jsonOf, startStore, tempDir } from '#tests/electron/host-support/folders.ts'
import { runOf, scoreOf } from '#tests/electron/host-support/samples.ts'

const score = scoreOf('a', { name: 'Zoë' })
const text = JSON.stringify({ version: 1, scores: [score] }, null, '\t')

test.each([
  ['a byte order mark', `\uFEFF${text}`],
  ['CRLF', text.replaceAll('\n', '\r\n')],
  ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ['no version', JSON.stringify({ scores: [score] })],
  ['accents as separate characters', text.normalize('NFD')],
])('a file saved with %s loads', async (_how, content) => {
  const store = await startStore(tempDir({ 'scores.json': content }))
  expect(store.contents().scores).toEqual([score])
  expect(store.notices).toEqual([])
})

test('a byte that is not UTF-8 garbles no name: the copy takes over, and the cause is told', async () => {
  const dir = tempDir()
  await (await startStore(dir)).finishRun(runOf('a', { name: 'Bảo Ann' }))
  const files = filesOf(dir)
  const damaged = files['scores.json']!.replace('Ann', '\xf5nn')
  writeFileSync(join(dir, 'scores.json'), damaged, 'latin1')

  const store = await startStore(dir)
  expect(store.contents().scores).toMatchObject([{ name: 'Bảo Ann' }])
  expect(store.notices.map(({ kind }) => kind)).toEqual(['restored', 'not-utf8'])
  expect(filesOf(dir)).toEqual({ ...files, [store.notices[0]!.detail]: damaged })
})

test('a bad score is skipped but kept, and so are unknown keys', async () => {
  const odd = [{ ...score, id: 'bad', score: 'many' }, null, { ...score, name: 'Same id' }]
  const file = { version: 1, note: 'mine', scores: [{ ...score, mood: 'proud' }, ...odd] }
  const dir = tempDir({ 'scores.json': JSON.stringify(file) })
  const store = await startStore(dir)
  expect(store.notices).toEqual([{ kind: 'skipped', file: 'scores.json', detail: '3' }])
  expect(store.contents().scores).toEqual([score])

  await store.moveResults({ ids: [score.id], to: 'Bo' })
  await store.finishRun(runOf('b'))
  const scores = [{ ...score, name: 'Bo', mood: 'proud' }, ...odd, scoreOf('b')]
  expect(jsonOf(dir, 'scores.json')).toMatchObject({ note: 'mine', scores })
})

test('a bad setting costs only itself, and stays in the file until it is changed', async () => {
  const keys = { 'steer.up': ['KeyI'], 'steer.down': 7 }
  const file = { language: 'vi', rumble: 'lots', musicVolume: 900, keys, theme: 'mine' }
  const dir = tempDir({ 'settings.json': JSON.stringify(file) })
  const store = await startStore(dir)
  const { settings } = store.contents()
  expect(settings).toMatchObject({ language: 'vi', rumble: 100, musicVolume: 60 })
  expect(settings.keys).toEqual({ 'steer.up': ['KeyI'] })
  expect(store.notices).toEqual([{ kind: 'skipped', file: 'settings.json', detail: '3' }])

  await store.saveSettings({ ...settings, musicVolume: 10, keys: { 'steer.left': ['KeyJ'] } })
  const stored = jsonOf(dir, 'settings.json')
  expect(stored).toMatchObject({ version: 1, language: 'vi', rumble: 'lots', musicVolume: 10, theme: 'mine' })
  expect(stored.keys).toEqual({ 'steer.left': ['KeyJ'], 'steer.down': 7 })
})
