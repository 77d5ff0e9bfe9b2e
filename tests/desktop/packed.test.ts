import { readdirSync, statSync, symlinkSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { listPackage } from '@electron/asar'
import { describe, expect, test } from 'vitest'
import { DIST_DIR, VERSION } from '#electron/services/app-files.ts'
import { expectBotsToPlay, run, scratch } from '#tests/package/support.ts'

const { FREEPLAY_APP } = process.env
const inApp = (path: string) => resolve(dirname(FREEPLAY_APP!), path)
const namesIn = (dir: string) => readdirSync(dir, { recursive: true, encoding: 'utf8' })

describe.runIf(FREEPLAY_APP)('the packed app', () => {
  test('has an asar with all that it needs, nothing else, and under 5 MB', () => {
    const asar = inApp('resources/app.asar')
    const built = namesIn(DIST_DIR).filter((name) => !/^(python|\.sources)/.test(name))
    const expected = ['/LICENSE', '/package.json', '/dist', ...built.map((name) => `/dist/${name}`)]
    expect(listPackage(asar, { isPack: false }).sort()).toEqual(expected.sort())
    expect(built).toEqual(
      expect.arrayContaining(['main.js', 'preload.cjs', 'cli.js', 'js-runner.js', 'renderer/index.html']),
    )
    expect(built.filter((name) => /\.(map|ts|tsx)$/.test(name))).toEqual([])
    expect(statSync(asar).size).toBeLessThan(5_000_000)
  })

  test("has Chromium's texts only in English and Vietnamese", () => {
    const languages = namesIn(inApp('locales')).map((name) => /^[a-z]+/.exec(name)![0])
    expect(new Set(languages)).toEqual(new Set(['en', 'vi']))
  })

  test('runs the command and its bots on its own binary, through a link to its launcher', async () => {
    const link = join(scratch, 'freeplay')
    symlinkSync(inApp('resources/bin/freeplay'), link)
    expect(await run(scratch, link, '--version')).toContain(VERSION)
    await expectBotsToPlay(link)
  })
})
