import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { openArcade, type ArcadeOptions } from '#electron/launcher.ts'
import { DIST_DIR, PACKAGE_DIR } from '#electron/services/app-files.ts'
import { copyFolder } from '#electron/services/copy-folder.ts'
import type { Launch } from '#shared/bridge.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { expectExit, openShell, pageOf, PATIENTLY, runMain } from './host-support/built-shell.ts'
import { filesOf, tempDir } from './host-support/folders.ts'
import { startProcess } from './host-support/host-process.ts'
import { pretendPlatform } from './host-support/platform.ts'
import { recording, runOf } from './host-support/samples.ts'
import { Caller, fetchFrom } from './services/party/support.ts'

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

/** The launcher starts a script that lends its arguments to the built shell, and lives as long as that does. */
async function launchShell(options: Partial<ArcadeOptions>) {
  vi.stubEnv('ELECTRON_RUN_AS_NODE', '1')
  const binary = standIn(`[ -z "$ELECTRON_RUN_AS_NODE" ] || exit 9
    printf '%s\\n' "$@" > "$0.new" && mv "$0.new" "$0.args"
    while [ -f "$0.args" ] && [ ! -f "$0.done" ]; do sleep 0.05; done`)
  const opening = openArcade({ browser: false, open: true, launch, ...options })
  await vi.waitUntil(() => existsSync(`${binary}.args`), PATIENTLY)
  const electron = await runMain(readFileSync(`${binary}.args`, 'utf8').split('\n'))
  const ended = async () => {
    await expectExit(electron)
    writeFileSync(`${binary}.done`, '')
    await arcade.closed
  }
  const arcade = await opening
  return { ...(await pageOf(electron)), arcade, ended }
}

test('a file is refused as the data folder', async () => {
  const dataDir = join(tempDir({ file: '' }), 'file')
  await expect(openArcade({ dataDir, browser: true, open: false, launch: null })).rejects.toThrow('is a file')
})

describe.skipIf(process.platform === 'win32')('the launcher', () => {
  test('opens the window on the command line, and ends with it', async () => {
    const dataDir = join(tempDir(), 'dữ liệu của tôi')
    const { loaded, window, ended } = await launchShell({ dataDir })
    expect(loaded).toMatchObject({ launch, host: { dataDir, isCommandWindow: false } })
    window.close()
    await ended()
  })

  test('opens a party, prints its link, and plays on when covered until it ends', async () => {
    const print = vi.spyOn(console, 'log').mockImplementation(() => {})
    const party = { opensParty: true, partyAddress: '127.0.0.1' }
    const { loaded, window, bridge, events, ended } = await launchShell({ dataDir: tempDir(), ...party })
    expect(print.mock.calls).toEqual([[`Guests join at ${loaded.party!.link}`]])
    expect((await fetchFrom(loaded.party!, '/')).body.toString()).toContain('guest-too-old')
    expect(window.isThrottled).toBe(false)
    await new Caller(loaded.party!).say({ type: 'join', key: loaded.party!.code, name: 'Mai' })
    await vi.waitFor(() => expect(events).toMatchObject([{ data: { guests: [{ name: 'Mai' }] } }]), PATIENTLY)
    await bridge.call('closeParty', undefined)
    expect(window.isThrottled).toBe(true)
    window.close()
    await ended()
  })

  test("a command's window needs no lock, writes nothing, and relays the bots' calls", async () => {
    const dataDir = tempDir()
    await openShell(dataDir)
    const connect = vi.fn()
    const handlers = {
      beginTwin: () => Promise.reject(new InputError('No Python', 'no-python', { bot: 'a.py' })),
      advanceTwin: (progress: unknown[]) => [String(progress.length)],
      endTwin: () => new Promise<null>(() => {}),
      stopBots: () => null,
    }
    const { bridge, events, electron, window, arcade, ended } = await launchShell({
      dataDir,
      commandBots: { handlers, connect },
    })

    expect(window.options.webPreferences?.backgroundThrottling).toBe(false)
    expect(await bridge.call('advanceTwin', [['UP'], ['UP']])).toEqual({ ok: true, value: ['2'] })
    const problem = { code: 'no-python', message: 'No Python', values: { bot: 'a.py' } }
    expect(await bridge.call('beginTwin', { recording, writesLog: false })).toEqual({ ok: false, problem })
    const output = { name: 'botOutput', data: { bot: 'a.py', text: 'xin chào\n' } }
    connect.mock.lastCall![0](output)
    await expect.poll(() => events, PATIENTLY).toEqual([output])
    await bridge.call('finishRun', runOf('a'))

    void bridge.call('endTwin', [])
    await Promise.all([arcade.close(), ended()])
    await arcade.close()
    expect(filesOf(dataDir)).toEqual({})
    expect(existsSync(electron.paths.get('userData')!)).toBe(false)
  })

  test('on Windows starts Electron even for an open arcade, so that the focus can be passed on', async () => {
    pretendPlatform('win32')
    const dataDir = tempDir()
    await openShell(dataDir)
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
