import type { WebContents, WebFrameMain } from 'electron'
import { expect, test, vi } from 'vitest'
import { openShell } from '../host-support/built-shell.ts'
import { tempDir } from '../host-support/folders.ts'
import { strict } from '../host-support/strict.ts'

test('the page is sandboxed, and gets the bridge and nothing else', async () => {
  const { window, electron } = await openShell(tempDir())
  expect(window.options.webPreferences).toEqual({
    preload: expect.stringMatching(/preload\.cjs$/),
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    spellcheck: false,
    devTools: false,
    backgroundThrottling: true,
    autoplayPolicy: 'no-user-gesture-required',
  })
  expect(Object.keys(window.exposed.freeplay!)).toEqual(['call', 'listen'])
  expect(electron.isSpellChecking).toBe(false)
})

test('the scheme serves the app under its policy, and nothing beside it', async () => {
  const { electron } = await openShell(tempDir())
  expect(electron.schemes[0]?.privileges).toMatchObject({
    standard: true,
    secure: true,
    supportFetchAPI: true,
  })
  const get = async (url: string) => electron.serve!(new Request(url))
  const page = await get('app://freeplay/')
  expect(page.headers.get('content-security-policy')).toContain("script-src 'self';")
  const script = await get(`app://freeplay/${/assets\/[^"]+\.js/.exec(await page.text())![0]}`)
  expect([script.status, script.headers.get('content-type')]).toEqual([200, 'text/javascript; charset=utf-8'])
  for (const url of [
    'other/index.html',
    'freeplay/..%2fmain.js',
    'freeplay/..%5cmain.js',
    'freeplay/%',
    'freeplay/no.js',
  ]) {
    expect((await get(`app://${url}`)).status, url).toBe(404)
  }
})

test('no request, navigation, window or permission but the pointer’s capture gets through', async () => {
  const { electron, window } = await openShell(tempDir())
  const isCancelled = (url: string) =>
    new Promise((done) => electron.filterRequest!({ url }, ({ cancel }) => done(cancel)))
  const isPrevented = (url: string, isMainFrame = true) =>
    window.pageEvents.emit('will-frame-navigate', { url, isMainFrame }).defaultPrevented

  for (const url of [
    'https://example.test/',
    'ws://example.test/',
    'file:///a.html',
    'app://other/',
    'devtools://x',
  ]) {
    expect([await isCancelled(url), isPrevented(url)], url).toEqual([true, true])
  }
  for (const url of ['app://freeplay/icon.png', 'blob:app://freeplay/1']) {
    expect([await isCancelled(url), isPrevented(url)], url).toEqual([false, true])
  }
  expect([isPrevented('app://freeplay/'), isPrevented('app://freeplay/', false)]).toEqual([false, true])
  expect(electron.switches.get('host-resolver-rules')).toBe('MAP * ~NOTFOUND')
  expect(window.openWindow!()).toEqual({ action: 'deny' })
  expect(window.pageEvents.emit('will-attach-webview').defaultPrevented).toBe(true)

  const answer = vi.fn()
  electron.askPermission!(window.page, 'media', answer, strict({}))
  electron.askPermission!(window.page, 'pointerLock', answer, strict({}))
  expect(answer.mock.calls).toEqual([[false], [true]])
  expect(electron.checkPermission!(window.page, 'geolocation', 'app://freeplay', strict({}))).toBe(false)
  expect(electron.checkDevice!(strict({}))).toBe(false)
})

test("only the app's own frame may call, and only with good arguments", async () => {
  const { window } = await openShell(tempDir())
  const frame = (url: string, parent: WebFrameMain | null = null) =>
    strict<WebFrameMain>({ url, parent, isDestroyed: () => false })
  const refused = { ok: false, problem: { code: 'bad-call' } }
  for (const from of [
    { sender: strict<WebContents>({}) },
    { senderFrame: frame('https://example.test/') },
    { senderFrame: frame('app://other/') },
    { senderFrame: frame('app://freeplay/', frame('app://freeplay/')) },
    { senderFrame: null },
  ]) {
    expect(await window.invoke('freeplay:call', ['load'], from)).toMatchObject(refused)
  }
  for (const args of [['constructor'], ['readReplay', '../scores'], [{}]]) {
    expect(await window.invoke('freeplay:call', args)).toMatchObject(refused)
  }
})

test('a bot from outside the data folder comes only from the native dialog', async () => {
  const { electron, bridge } = await openShell(tempDir())
  expect(await bridge.call('pickBot', undefined)).toEqual({ ok: true, value: null })
  electron.showOpenDialog.mockResolvedValue({
    canceled: false,
    filePaths: [`${tempDir({ 'mine.py': '' })}/mine.py`],
  })
  expect(await bridge.call('pickBot', undefined)).toMatchObject({
    value: { name: expect.stringContaining('mine.py') },
  })
})
