import fc from 'fast-check'
import { expect, test } from 'vitest'
import { openHost, type Shell } from '#electron/services/host.ts'
import { createLog, MAX_LOG_BYTES } from '#electron/services/log.ts'
import { BRIDGE_ARGUMENTS } from '#shared/bridge.ts'
import { newPlayer } from '#shared/data/players.ts'
import { settingsSchema } from '#shared/data/settings.ts'
import { filesOf, startStore, tempDir } from '../host-support/folders.ts'
import { recording, runOf, saveOf, scoreOf } from '../host-support/samples.ts'

const nothing = () => {}
const shell: Shell = {
  kind: 'browser',
  emit: nothing,
  isFullscreen: () => false,
  setFullscreen: nothing,
  keepAwake: nothing,
  quit: nothing,
}
const settings = settingsSchema.parse({ keys: { up: ['KeyI'] }, setups: { pacman: {} } })
const date = '2026-01-02T10:00:00Z'
const award = { name: 'Ann', game: 'pacman', kind: 'feat', what: 'getaway', level: 1, scoreId: 'a-0' }
const people = {
  players: [{ ...newPlayer('Ann'), since: date }],
  awards: [{ ...award, date }],
  changes: [{ name: 'Nan', to: 'Ann', date }],
}
const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom('../../out', '__proto__', 'constructor', '', -1, 2 ** 53, undefined),
)

/** The value with one part of it replaced, at any depth. */
function spoiled(value: unknown): fc.Arbitrary<unknown> {
  if (typeof value !== 'object' || value === null) return junk
  const parts = Object.entries(value).map(([key, part]) =>
    spoiled(part).map((next) => Object.assign(structuredClone(value), { [key]: next })),
  )
  return fc.oneof(junk, ...parts)
}

test('no message from the page breaks the host, its files or its bounds', async () => {
  const outer = tempDir()
  const host = openHost({ dataDir: `${outer}/app/data`, launch: null, partyAddress: '127.0.0.1' }, shell)
  const backup = {
    format: 'freeplay-backup',
    settings,
    ...people,
    scores: [scoreOf('c')],
    saves: [saveOf('d')],
    replays: [{ id: 'c', recording }],
    levels: [{ id: 'wall', base64: 'AA==' }],
  }
  const nearMisses = Object.entries({
    saveSettings: spoiled({ before: settingsSchema.parse({}), after: settings }),
    finishRun: spoiled(runOf('a')),
    keepAward: spoiled(award),
    savePlayer: spoiled(newPlayer('Lan')),
    renamePlayer: spoiled({ name: 'Ann', to: 'Lan' }),
    moveResults: spoiled({ ids: ['a-0', 'b-0'], to: 'Lan' }),
    writeSave: spoiled(saveOf('b')),
    writeLevel: spoiled({ id: 'wall', base64: 'AA==', overwrite: true }),
    beginTwin: spoiled({ recording, writesLog: false }),
    restoreBackup: spoiled(backup).map((value) => JSON.stringify(value)),
    restoreReplays: spoiled({ id: 'e', recording }).map((value) => ({
      entries: [JSON.stringify(value)],
      runIds: {},
    })),
  }).map(([method, argument]) => fc.tuple(fc.constant(method), argument))
  const anyMethod = fc.oneof(fc.constantFrom(...Object.keys(BRIDGE_ARGUMENTS)), junk)

  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.tuple(anyMethod, junk), ...nearMisses), async ([method, argument]) => {
      expect(await host.call(method, argument)).not.toMatchObject({ problem: { code: 'unexpected' } })
    }),
    { seed: 1, numRuns: 700 },
  )
  await host.close()
  expect(Object.keys(filesOf(outer)).filter((name) => !name.startsWith('app/data/'))).toEqual([])
  const { notices } = await startStore(`${outer}/app/data`)
  expect(notices.filter(({ kind }) => kind !== 'skipped')).toEqual([])
})

test('whatever is in the stored files, the store opens and takes a score', async () => {
  const samples = {
    'scores.json': { version: 1, scores: [scoreOf('a')], finishedRuns: ['b'] },
    'players.json': { version: 2, ...people },
    'settings.json': { version: 1, ...settings },
    'saves/pacman-classic.json': { version: 1, ...saveOf('c') },
    'replays/last-pacman.json': recording,
  }
  const contents = Object.entries(samples).map(([name, sample]) => {
    const json = spoiled(sample).map((value) => JSON.stringify(value) ?? '')
    return [
      name,
      fc.oneof(
        json,
        json,
        fc.uint8Array().map((bytes) => Buffer.from(bytes)),
      ),
    ]
  })
  await fc.assert(
    fc.asyncProperty(
      fc.record<Record<string, string | Buffer>>(Object.fromEntries(contents)),
      async (files) => {
        const dir = tempDir(files)
        const store = await startStore(dir)
        await store.saveSettings({ ...store.contents().settings, rumble: 3 })
        await store.finishRun(runOf('new'))
        const again = await startStore(dir)
        expect(again.runIds()).toContain('new')
        expect(again.contents().settings.rumble).toBe(3)
      },
    ),
    { seed: 1, numRuns: 60 },
  )
})

test('the log stays within its size, and text cannot forge an entry', () => {
  const dir = tempDir()
  const log = createLog(dir)
  for (let count = 0; count < 80; count++) log('x'.repeat(20_000))
  log('one\r\n2026-01-01 two')
  const files = filesOf(dir)
  expect(Object.keys(files)).toEqual(['freeplay.log', 'freeplay.old.log'])
  for (const text of Object.values(files)) expect(text.length).toBeLessThanOrEqual(MAX_LOG_BYTES)
  expect(files['freeplay.log']).toContain(' one\n  2026-01-01 two\n')
})
