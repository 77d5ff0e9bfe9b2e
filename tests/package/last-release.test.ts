// Goes back to the last release and returns, on one data folder. That release is built from the git history.
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, onTestFinished, test } from 'vitest'
import type { Loaded } from '#shared/bridge.ts'
import { settingsSchema } from '#shared/data/settings.ts'
import { filesOf, jsonOf, startStore, tempDir } from '#tests/electron/host-support/folders.ts'
import { startProcess } from '#tests/electron/host-support/host-process.ts'
import { runOf } from '#tests/electron/host-support/samples.ts'
import { run, scratch } from './support.ts'

const LAST_RELEASE = '96c927d'
const PROJECT = join(import.meta.dirname, '../..')
/** FREEPLAY_LAST_RELEASE may name a checkout of it that is built already. */
const checkout = process.env.FREEPLAY_LAST_RELEASE ?? join(scratch, 'last-release')

beforeAll(async () => {
  if (process.env.FREEPLAY_LAST_RELEASE) return
  mkdirSync(checkout)
  await run(PROJECT, 'git', 'archive', '--output', `${checkout}.tar`, LAST_RELEASE)
  await run(checkout, 'tar', '-xf', `${checkout}.tar`)
  await run(checkout, process.execPath, 'build/setup.mjs')
})

test('the last release leaves the new format alone, and there and back loses nothing', async () => {
  const dir = tempDir()
  const turfFile = 'saves/bisc-40-gentle-turf.json'
  const { version: _, ...turf } = jsonOf(join(PROJECT, 'tests/fixtures/format-1-modes/data'), turfFile)
  const here = await startStore(dir)
  await here.saveSettings(settingsSchema.parse({ setups: { 'bisc-turf': { options: { later: 1 } } } }))
  await here.finishRun(runOf('before', { name: 'Bảo' }))
  await here.writeSave(turf)
  const [backup, { settings }, files] = [await here.backUp(), here.contents(), filesOf(dir)]
  await here.folder.close()

  const old = await startProcess([
    process.execPath,
    join(checkout, 'dist/cli.js'),
    '--browser',
    '--no-open',
    '--data-dir',
    dir,
  ])
  onTestFinished(() => void old.child.kill('SIGKILL'))
  const loaded: Loaded = (await old.call('load')).value
  expect(loaded.notices).toMatchObject(['scores.json', turfFile].map((file) => ({ kind: 'newer', file })))
  expect((await old.call('restoreBackup', backup)).problem.code).toBe('backup-newer')
  await old.call('saveSettings', { ...loaded.settings, language: 'vi' })
  await old.call('writeSave', { ...turf, runId: 'meanwhile' })
  await old.call('finishRun', runOf('there'))
  await old.call('quit')
  await old.ended
  for (const name of [turfFile, 'scores.json', 'players.json']) expect(filesOf(dir)[name]).toBe(files[name])

  const back = await startStore(dir)
  expect(back.notices).toEqual([])
  expect(back.runIds()).toEqual(['before', 'there'])
  expect(back.contents().players).toMatchObject([{ name: 'Bảo' }, { name: 'Ann' }])
  expect(back.contents().settings).toEqual({ ...settings, language: 'vi' })
  expect(
    back
      .contents()
      .saves.map(({ runId }) => runId)
      .sort(),
  ).toEqual([String(turf.runId), 'meanwhile'].sort())
  expect(await back.readSave(turf.slot)).toEqual(turf)
})
