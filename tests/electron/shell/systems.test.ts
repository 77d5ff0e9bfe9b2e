// What the shell and the installed command do on other systems. tests/desktop runs the real thing on Linux.
import { execFileSync, spawnSync } from 'node:child_process'
import { EventEmitter } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { findElectron } from '#electron/launcher/find-electron.ts'
import { PACKAGE_DIR } from '#electron/services/app-files.ts'
import { setUpMenu } from '#electron/shell/menu.ts'
import { startShell } from '#electron/shell/start.ts'
import { bringToFront } from '#electron/shell/window.ts'
import { filesOf, tempDir } from '../host-support/folders.ts'
import { pretendPlatform } from '../host-support/platform.ts'

vi.mock('node:child_process', { spy: true })
vi.mock('#electron/services/app-files.ts', async (original) => ({ ...(await original()), IS_PACKAGED: true }))
vi.mock('#electron/services/lock.ts', async (original) => ({
  ...(await original()),
  lockOrKnock: async () => ({}),
}))
afterEach(() => void vi.restoreAllMocks())

/** Starts the shell on as much of Electron as it uses before `ready`, which never comes. */
function startBeforeReady(args: string[]) {
  for (const name of ['HOME', 'APPDATA', 'XDG_CONFIG_HOME']) vi.stubEnv(name, tempDir())
  const calls: unknown[][] = []
  const note =
    (name: string) =>
    (...given: unknown[]) =>
      void calls.push([name, ...given])
  const app = Object.assign(new EventEmitter(), {
    commandLine: { appendSwitch() {} },
    setPath: note('setPath'),
    setAppUserModelId: note('setAppUserModelId'),
    requestSingleInstanceLock: note('requestSingleInstanceLock'),
    whenReady: () => new Promise(() => {}),
  })
  startShell({ app, protocol: { registerSchemesAsPrivileged() {} } } as never, args)
  return { app, calls }
}

describe('on macOS', () => {
  test('the menu fills the screen, cannot reload the page, and quits by closing the window', () => {
    pretendPlatform('darwin')
    const [setApplicationMenu, close] = [vi.fn(), vi.fn()]
    setUpMenu({
      Menu: { setApplicationMenu, buildFromTemplate: (template: unknown) => template },
      BrowserWindow: { getAllWindows: () => [{ close }] },
    } as never)
    const [menu] = setApplicationMenu.mock.lastCall!
    expect(menu).toContainEqual({ role: 'fileMenu' })
    expect(menu).toContainEqual({ role: 'viewMenu', submenu: [{ role: 'togglefullscreen' }] })
    menu[0].submenu.at(-1).click()
    expect(close).toHaveBeenCalled()
  })

  test('a window that comes to the front makes this the active app', () => {
    pretendPlatform('darwin')
    const focus = vi.fn()
    const window = { isDestroyed: () => false, isMinimized: () => false, show() {}, focus() {} }
    bringToFront({ app: { focus } } as never, window as never)
    expect(focus).toHaveBeenCalledWith({ steal: true })
  })

  test('a double-clicked file is taken before `ready`', () => {
    const preventDefault = vi.fn()
    startBeforeReady([`--data-dir=${tempDir()}`]).app.emit('open-file', { preventDefault }, '/a.replay')
    expect(preventDefault).toHaveBeenCalled()
  })
})

describe('on Windows', () => {
  test("a start takes its shortcut's id, and asks for its folder's instance lock, which passes the focus on", () => {
    pretendPlatform('win32')
    const [, appId] = /^appId: (.+)$/m.exec(readFileSync(join(PACKAGE_DIR, 'electron-builder.yml'), 'utf8'))!
    expect(startBeforeReady([`--data-dir=${tempDir()}`]).calls).toEqual([
      ['setPath', 'userData', expect.stringContaining('chromium')],
      ['setAppUserModelId', appId],
      ['requestSingleInstanceLock'],
    ])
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
  startShell({} as never, line.split(' '))
  const [, words, options] = vi.mocked(spawnSync).mock.lastCall!
  expect([words!.slice(1), exit.mock.lastCall]).toEqual([['bisc'], [3]])

  vi.stubEnv('DISPLAY', ':test')
  vi.stubEnv('FREEPLAY_NO_SANDBOX', options!.env!.FREEPLAY_NO_SANDBOX)
  onTestFinished(() => void vi.stubEnv('FREEPLAY_NO_SANDBOX', undefined))
  expect(await findElectron()).toEqual([process.execPath, ...switches])
})
