// Packs the app with the real configuration, around a script in the place of Electron's binary.
import { mkdirSync, readdirSync, renameSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { extractAll, listPackage } from '@electron/asar'
import { getConfig, validateConfiguration } from 'app-builder-lib/out/util/config/config.js'
import { DebugLogger } from 'builder-util'
import { beforeAll, expect, test } from 'vitest'
import { DIST_DIR, PACKAGE_DIR, VERSION } from '#electron/services/app-files.ts'
import { expectBotsToPlay, run, scratch } from './support.ts'

const app = join(scratch, 'release/linux-unpacked')
const asar = join(app, 'resources/app.asar')
const namesIn = (dir: string) => readdirSync(dir, { recursive: true, encoding: 'utf8' })

beforeAll(async () => {
  const electronDist = join(scratch, 'electron')
  mkdirSync(join(electronDist, 'resources'), { recursive: true })
  writeFileSync(join(electronDist, 'version'), '45.0.0')
  const asNode = `#!/bin/sh\n[ "$ELECTRON_RUN_AS_NODE" = 1 ] && exec "${process.execPath}" "$@"`
  writeFileSync(join(electronDist, 'electron'), asNode, { mode: 0o755 })

  const config = await getConfig(PACKAGE_DIR, null, null)
  await validateConfiguration(config, new DebugLogger(false))
  // A script has no fuses to set.
  const changes = { electronDist, electronFuses: null, directories: { output: join(scratch, 'release') } }
  writeFileSync(join(scratch, 'builder.json'), JSON.stringify({ ...config, ...changes }))
  await run(
    PACKAGE_DIR,
    'npx',
    'electron-builder',
    '--linux',
    'dir',
    '--x64',
    '--config',
    join(scratch, 'builder.json'),
  )
})

test('the asar holds all that the app needs, nothing else, and under 5 MB', () => {
  const built = namesIn(DIST_DIR).filter((name) => !/^(python|\.sources)/.test(name))
  const expected = ['/LICENSE', '/package.json', '/dist', ...built.map((name) => `/dist/${name}`)]
  expect(listPackage(asar, { isPack: false }).sort()).toEqual(expected.sort())
  expect(built).toEqual(
    expect.arrayContaining(['main.js', 'preload.cjs', 'cli.js', 'js-runner.js', 'renderer/index.html']),
  )
  expect(built.filter((name) => /\.(map|ts|tsx)$/.test(name))).toEqual([])
  expect(statSync(asar).size).toBeLessThan(5_000_000)
})

test('the launcher runs the command and its bots on what was packed, with Python outside the asar', async () => {
  expect(namesIn(join(app, 'resources/python'))).toContain('bridge.py')
  // Plain Node cannot read an asar, but can read a folder of that name.
  renameSync(asar, `${asar}.file`)
  extractAll(`${asar}.file`, asar)
  const link = join(scratch, 'freeplay')
  symlinkSync(join(app, 'resources/bin/freeplay'), link)
  expect(await run(scratch, link, '--version')).toContain(VERSION)
  await expectBotsToPlay(link)
})
