import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { defaultDataDir } from '#electron/services/data-dir.ts'
import { expectExit, openShell, pageOf, PATIENTLY, runMain } from '../host-support/built-shell.ts'
import { filesOf, jsonOf, tempDir } from '../host-support/folders.ts'
import { FREEPLAY, startProcess } from '../host-support/host-process.ts'
import { runOf, saveOf, scoreOf } from '../host-support/samples.ts'

test('a score goes through the preload to the disk, and is there at the next start', async () => {
  const dir = tempDir()
  const { electron, window, bridge, loaded } = await openShell(dir)
  expect(loaded.host).toMatchObject({ kind: 'electron', dataDir: dir, isCommandWindow: false })
  expect([window.options.show, window.state.isShown]).toEqual([false, true])
  await bridge.call('finishRun', runOf('a'))
  expect(jsonOf(dir, 'scores.json').scores).toEqual([scoreOf('a')])
  await bridge.call('quit', undefined)
  await expectExit(electron)
  expect((await openShell(dir)).loaded.scores).toEqual([scoreOf('a')])
})

test("the usual data folder is apart from Chromium's files", async () => {
  const { electron, loaded } = await pageOf(await runMain([]))
  expect(loaded.host.dataDir).toBe(defaultDataDir())
  expect(electron.paths.get('userData')).toContain(join('Freeplay', 'chromium'))
})

test('the save of a page that is closing is written before the app exits', async () => {
  const dir = tempDir()
  const { electron, window } = await openShell(dir)
  void window.invoke('freeplay:call', ['writeSave', saveOf('a')], { senderFrame: null })
  window.close()
  await expectExit(electron)
  expect(jsonOf(dir, 'saves/pacman-classic.json').runId).toBe('a')
})

test('a page that hangs does not keep the window from closing', async () => {
  const { electron, window } = await openShell(tempDir())
  window.runInPage = () => new Promise(() => {})
  electron.quit()
  expect(window.isOpen).toBe(true)
  await expectExit(electron)
})

test('a second start opens no window, and brings the first to the front', async () => {
  const dir = tempDir()
  const { window } = await openShell(dir)
  window.state.isMinimized = true
  const second = await runMain([`--data-dir=${dir}`])
  await expectExit(second)
  expect(second.window).toBeUndefined()
  await expect.poll(() => window.state.isMinimized, PATIENTLY).toBe(false)
})

test('a browser host on the same folder hands its game to the window, which takes the focus', async () => {
  const dir = tempDir()
  const { events, window } = await openShell(dir)
  const { ended } = await startProcess([...FREEPLAY, '--no-open', '--data-dir', dir, 'bisc'])
  expect((await ended).errors).toContain('already open')
  await expect.poll(() => events, PATIENTLY).toMatchObject([{ name: 'launch', data: { game: 'bisc' } }])
  expect(window.state.isFocused).toBe(true)
})

test.skipIf(process.platform === 'win32')(
  'with a browser host on the folder, its page opens instead',
  async () => {
    const dir = tempDir()
    const opened = tempDir()
    const browser = join(opened, 'browser')
    writeFileSync(browser, '#!/bin/sh\nprintf %s "$1" > "$0.url"', { mode: 0o755 })
    const host = await startProcess([...FREEPLAY, '--no-open', '--data-dir', dir], { BROWSER: browser })
    onTestFinished(() => void host.child.kill())
    await expectExit(await runMain([`--data-dir=${dir}`]))
    await expect.poll(() => filesOf(opened)['browser.url'], PATIENTLY).toBe(host.url)
  },
)

test('a crashed page is loaded again and told, unless it keeps crashing', async () => {
  const { electron, window, bridge } = await openShell(tempDir())
  await bridge.call('keepAwake', true)
  for (const loads of [2, 3, 4]) {
    window.crash()
    expect((await pageOf(electron, loads)).loaded.notices).toMatchObject([{ kind: 'crashed' }])
  }
  expect(electron.blockers.size).toBe(0)
  window.crash()
  await expectExit(electron, 1)
  expect(electron.showErrorBox.mock.lastCall?.[1]).toContain('keeps crashing')
})

test('a preload that fails is logged and shown', async () => {
  const dir = tempDir()
  const { electron, window } = await openShell(dir)
  window.pageEvents.emit('preload-error', {}, 'preload.cjs', new Error('Oops'))
  await expectExit(electron, 1)
  expect(filesOf(dir)['freeplay.log']).toContain('preload.cjs failed: Oops')
})

test('changes that could not be written are mentioned on the way out', async () => {
  const { electron, window, bridge, events } = await openShell(join(tempDir({ file: '' }), 'file', 'data'))
  await bridge.call('finishRun', runOf('a'))
  expect(events).toContainEqual({ name: 'notice', data: expect.objectContaining({ kind: 'write-failed' }) })
  window.close()
  await expectExit(electron)
  expect(electron.showErrorBox.mock.lastCall?.[1]).toContain('They are in the backup')
})
