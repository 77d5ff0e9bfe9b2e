// What the shell and the installed command do differently on each system.
import { execFileSync, spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { findElectron } from '#electron/launcher/find-electron.ts'
import { PACKAGE_DIR } from '#electron/services/app-files.ts'
import { startShell } from '#electron/shell/start.ts'
import { expectExit, openShell, PATIENTLY, runMain } from '../host-support/built-shell.ts'
import { FakeElectron } from '../host-support/fake-electron.ts'
import { filesOf, tempDir } from '../host-support/folders.ts'
import { pretendPlatform } from '../host-support/platform.ts'

vi.mock('node:child_process', { spy: true })
vi.mock('#electron/services/app-files.ts', async (original) => ({ ...(await original()), IS_PACKAGED: true }))
afterEach(() => void vi.restoreAllMocks())

/** Opens the arcade, and starts it a second time. */
async function startTwice() {
  const dir = tempDir()
  const first = await openShell(dir)
  const second = await runMain([`--data-dir=${dir}`])
  await expectExit(second)
  await expect.poll(() => first.window.state.isFocused, PATIENTLY).toBe(true)
  return { first: first.electron, second }
}

describe.skipIf(process.platform === 'win32')('on macOS', () => {
  test('the menu can close the window and fill the screen, and cannot reload the page', async () => {
    pretendPlatform('darwin')
    const { electron } = await openShell(tempDir())
    expect(electron.menu).toContainEqual({ role: 'fileMenu' })
    expect(electron.menu).toContainEqual({ role: 'viewMenu', submenu: [{ role: 'togglefullscreen' }] })
  })

  test('a second start makes the first the active app', async () => {
    pretendPlatform('darwin')
    expect((await startTwice()).first.isActiveApp).toBe(true)
  })
})

describe('on Windows', () => {
  test('both starts ask for the same instance lock, which passes the focus on', async () => {
    pretendPlatform('win32')
    const { first, second } = await startTwice()
    expect(first.instanceLock).toContain('chromium')
    expect(second.instanceLock).toBe(first.instanceLock)
    expect(first.menu).toBeNull()
  })

  test("the command's copy of the app differs only in being a console program, and opens no window", async () => {
    const app = Buffer.alloc(512, 'app')
    app.writeUInt32LE(120, 0x3c)
    app.writeUInt16LE(2, 212)
    const dir = tempDir({ 'app.exe': app })
    const script = join(PACKAGE_DIR, 'build/launchers/console-copy.mjs')
    for (const copy of ['copy.exe', 'nowhere/copy.exe'])
      execFileSync(process.execPath, [script, 'app.exe', copy], { cwd: dir })
    expect(Object.keys(filesOf(dir))).toEqual(['app.exe', 'copy.exe'])
    expect(readFileSync(join(dir, 'copy.exe'))).toEqual(app.fill(3, 212, 213))

    pretendPlatform('win32')
    expect(await findElectron()).toEqual([join(process.execPath, '../Freeplay.exe')])
  })
})

test.each([
  ['--cli bisc', []],
  ['--no-sandbox --cli bisc', ['--no-sandbox']],
  ['--cli --no-sandbox bisc', ['--no-sandbox']],
])("the AppImage's %s opens its window with %j", async (line, switches) => {
  pretendPlatform('linux')
  vi.mocked(spawnSync).mockReturnValueOnce({ status: 3 } as never)
  const exit = vi.spyOn(process, 'exit').mockReturnValue(undefined as never)
  startShell(new FakeElectron().api, line.split(' '))
  const [, words, options] = vi.mocked(spawnSync).mock.lastCall!
  expect([words!.slice(1), exit.mock.lastCall]).toEqual([['bisc'], [3]])

  vi.stubEnv('DISPLAY', ':test')
  vi.stubEnv('FREEPLAY_NO_SANDBOX', options!.env!.FREEPLAY_NO_SANDBOX)
  onTestFinished(() => void vi.stubEnv('FREEPLAY_NO_SANDBOX', undefined))
  expect(await findElectron()).toEqual([process.execPath, ...switches])
})
