import { mkdirSync, rmdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { readScores } from '#electron/services/store/index.ts'
import { settingsSchema } from '#shared/data/settings.ts'
import { filesOf, jsonOf, startStore, tempDir } from '#tests/electron/host-support/folders.ts'
import { recording, runOf, saveOf, scoreOf } from '#tests/electron/host-support/samples.ts'

const settings = settingsSchema.parse({ rumble: 5 })
const DAMAGE: Record<string, (text: string) => string> = {
  truncated: (text) => text.slice(0, text.length / 2),
  empty: () => '',
  zeroed: (text) => '\0'.repeat(text.length),
  garbage: () => 'PK\x03\x04',
  'not an object': () => '[1]',
  'nested without end': () => `{"scores":[${'['.repeat(50_000)}${']'.repeat(50_000)}]}`,
}

async function usedFolder() {
  const dir = tempDir()
  const store = await startStore(dir)
  await store.saveSettings(settings)
  await store.finishRun(runOf('a'))
  await store.writeSave(saveOf('b'))
  return { dir, contents: store.contents(), files: filesOf(dir) }
}

describe.each(['scores.json', 'settings.json', 'saves/pacman-classic.json'])('%s', (name) => {
  test.each(Object.keys(DAMAGE))('when %s, is set aside and restored from its copy', async (kind) => {
    const { dir, contents, files } = await usedFolder()
    const damaged = DAMAGE[kind]!(files[name]!)
    writeFileSync(join(dir, name), damaged, 'latin1')

    const store = await startStore(dir)
    expect(store.contents()).toEqual(contents)
    expect(store.notices).toEqual([
      { kind: 'restored', file: name, detail: expect.stringContaining('damaged') },
    ])
    expect(filesOf(dir)).toEqual({ ...files, [store.notices[0]!.detail]: damaged })
  })
})

test('with a damaged copy too, both are kept and play goes on', async () => {
  const dir = tempDir({ 'scores.json': 'one', 'scores.json.bak': 'two' })
  const store = await startStore(dir)
  await store.finishRun(runOf('a'))
  expect(store.notices).toMatchObject([{ kind: 'damaged', file: 'scores.json' }])
  writeFileSync(join(dir, 'scores.json'), 'three')
  expect((await startStore(dir)).runIds()).toEqual(['a'])
  expect(Object.values(filesOf(dir))).toEqual(expect.arrayContaining(['one', 'two', 'three']))
})

test('a missing file comes back from its copy, and a missing copy from its file', async () => {
  const { dir, files } = await usedFolder()
  rmSync(join(dir, 'scores.json'))
  rmSync(join(dir, 'settings.json.bak'))
  writeFileSync(join(dir, 'scores.json.tmp-1234567890abcdef'), 'half')
  expect((await startStore(dir)).notices).toMatchObject([{ kind: 'missing', file: 'scores.json' }])
  expect(filesOf(dir)).toEqual(files)
})

test("a newer version's files stay byte for byte, while new data waits beside them", async () => {
  const names = ['scores', 'settings', 'saves/pacman-classic', 'replays/last-pacman']
  const newer = Object.fromEntries(
    names
      .flatMap((name) => [`${name}.json`, `${name}.json.bak`])
      .map((name) => [name, '{ "version": 3, "x": 1 }']),
  )
  const dir = tempDir(newer)
  const store = await startStore(dir)
  await store.saveSettings(settings)
  await store.writeSave(saveOf('a'))
  await store.finishRun(runOf('a'))
  await store.writeSave(saveOf('b'))

  expect(new Set(store.notices.map(({ kind }) => kind))).toEqual(new Set(['newer']))
  const again = await startStore(dir)
  expect(again.contents()).toEqual(store.contents())
  expect(await again.readReplay('last-pacman')).toEqual(recording)
  expect(filesOf(dir)).toMatchObject(newer)
})

test("a newer version's copy stays too, whatever became of its file", async () => {
  for (const main of ['broken', '{"scores":[]}']) {
    const dir = tempDir({ 'scores.json': main, 'scores.json.bak': '{"version":3}' })
    await (await startStore(dir)).finishRun(runOf('a'))
    expect(filesOf(dir)['scores.json.bak']).toBe('{"version":3}')
    expect((await startStore(dir)).runIds()).toEqual(['a'])
  }
})

test('what waited beside an unreadable file is merged once it can be read', async () => {
  const dir = tempDir()
  for (const name of ['scores.json', 'settings.json']) mkdirSync(join(dir, name))
  const store = await startStore(dir)
  expect(store.notices.map(({ kind }) => kind)).toEqual(['unreadable', 'unreadable'])
  await store.finishRun(runOf('new'))
  await store.saveSettings(settings)

  for (const name of ['scores.json', 'settings.json']) rmdirSync(join(dir, name))
  writeFileSync(join(dir, 'scores.json'), JSON.stringify({ version: 1, scores: [scoreOf('old')] }))
  writeFileSync(join(dir, 'settings.json'), JSON.stringify({ version: 1, language: 'vi' }))
  const again = await startStore(dir)
  expect(again.runIds()).toEqual(['old', 'new'])
  expect(again.contents().settings).toEqual({ ...settings, language: 'vi' })
  expect(jsonOf(dir, 'scores.json').scores).toHaveLength(2)
  expect(Object.keys(filesOf(dir)).join()).not.toContain('waiting')
})

test('reading the scores without the lock changes nothing', async () => {
  const { dir } = await usedFolder()
  writeFileSync(join(dir, 'scores.json'), 'broken')
  const files = filesOf(dir)
  expect(readScores(dir)).toMatchObject({ scores: [scoreOf('a')], notices: [{ kind: 'restored' }] })
  expect(filesOf(dir)).toEqual(files)
})
