import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { openArcade } from '#electron/launcher.ts'
import { DIST_DIR, PACKAGE_DIR } from '#electron/services/app-files.ts'
import { copyFolder } from '#electron/services/copy-folder.ts'
import { lockOrKnock } from '#electron/services/lock.ts'
import type { Launch } from '#shared/bridge.ts'
import { tempDir } from './host-support/folders.ts'
import { startProcess } from './host-support/host-process.ts'
import { pretendPlatform } from './host-support/platform.ts'
import { recording } from './host-support/samples.ts'

const launch: Launch = { kind: 'replay', recording }
afterEach(() => void vi.restoreAllMocks())

/** Puts a shell script in the place of Electron's binary. */
function standIn(script: string): string {
  // Once Electron is downloaded, this file names the binary: on macOS, one deep inside an app.
  const pathFile = join(PACKAGE_DIR, 'node_modules/electron/path.txt')
  const dir = tempDir()
  const binary = join(dir, existsSync(pathFile) ? readFileSync(pathFile, 'utf8') : 'electron')
  mkdirSync(dirname(binary), { recursive: true })
  writeFileSync(binary, `#!/bin/sh\n${script}`, { mode: 0o755 })
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', dir)
  vi.stubEnv('DISPLAY', ':test')
  vi.stubEnv('BROWSER', 'true')
  return binary
}

test('a file is refused as the data folder', async () => {
  const dataDir = join(tempDir({ file: '' }), 'file')
  await expect(openArcade({ dataDir, browser: true, open: false, launch: null })).rejects.toThrow('is a file')
})

describe.skipIf(process.platform === 'win32')('the launcher', () => {
  test('on Windows starts Electron even for an open arcade, so that the focus can be passed on', async () => {
    pretendPlatform('win32')
    const dataDir = tempDir()
    const lock = await lockOrKnock(dataDir, { launch: null, shows: false }, () => {})
    onTestFinished(() => lock!.release())
    const binary = standIn('touch "$0.ran"')
    const said = vi.spyOn(console, 'error').mockReturnValue()
    await openArcade({ dataDir, browser: false, open: true, launch })
    expect(existsSync(`${binary}.ran`)).toBe(true)
    expect(said.mock.calls).toEqual([[expect.stringContaining('already open')]])
  })

  test.each([
    ['echo "[1:FATAL] The SUID sandbox helper binary was found" >&2; exit 133', 'sudo chmod 4755'],
    ['echo "libnss3.so: cannot open shared object file" >&2; exit 127', 'libnss3.so'],
  ])('says in one line why Electron did not start, and uses the browser: %s', async (script, cause) => {
    standIn(script)
    const [said, printed] = (['error', 'log'] as const).map((name) =>
      vi.spyOn(console, name).mockReturnValue(),
    )
    const arcade = await openArcade({ dataDir: tempDir(), browser: false, open: true, launch: null })
    await arcade.close()
    expect(said!.mock.calls).toEqual([[expect.stringMatching(new RegExp(`^Using the browser.*${cause}.*$`))]])
    expect(printed!.mock.calls).toEqual([[expect.stringContaining('http://127.0.0.1:')]])
  })

  test.each([
    ['cannot be downloaded', '', 'could not be downloaded'],
    ['is not where the user says, and downloads nothing', 'nowhere', '(nowhere) holds no Electron'],
  ])('uses the browser when Electron %s', async (_case, override, cause) => {
    standIn('')
    const dir = tempDir({
      'package.json': '{ "type": "module" }',
      'node_modules/electron/package.json': '{}',
      'node_modules/electron/install.js':
        'require("fs").writeFileSync(__dirname + "/tried", ""); process.exit(1)',
    })
    copyFolder(DIST_DIR, join(dir, 'dist'))
    const command = [process.execPath, join(dir, 'dist/cli.js'), '--data-dir', tempDir()]
    const host = await startProcess(command, { ELECTRON_OVERRIDE_DIST_PATH: override })
    onTestFinished(() => void host.child.kill())
    await host.call('quit')
    expect(await host.ended).toEqual({ code: 0, errors: expect.stringContaining(cause) })
    expect(existsSync(join(dir, 'node_modules/electron/tried'))).toBe(!override)
  })
})
