import { once } from 'node:events'
import { request } from 'node:http'
import path from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { WebSocket, type ClientOptions } from 'ws'
import { startBrowserHost } from '#electron/browser-host/server.ts'
import type { CommandBots } from '#electron/services/command-bots.ts'
import { fileWithin } from '#electron/services/pages.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { filesOf, tempDir } from '../host-support/folders.ts'
import { callHost } from '../host-support/host-process.ts'
import { runOf, saveOf } from '../host-support/samples.ts'

async function start(commandBots?: CommandBots) {
  const app = tempDir({
    'pages/index.html': 'page',
    'pages/a b.js': 'code',
    'secret.js': 'secret',
    'pages2/x.js': 'secret',
  })
  const dataDir = tempDir()
  const host = await startBrowserHost({ dataDir, launch: null, commandBots }, path.join(app, 'pages'))
  onTestFinished(async () => {
    host.close()
    await host.closed
  })
  const { port, origin, pathname: token } = new URL(host.url)

  /** Unlike fetch, this sends any path and any Host as given. */
  async function ask(path: string, headers = {}, body?: string) {
    const method = body === undefined ? 'GET' : 'POST'
    const [response] = await once(
      request({ host: '127.0.0.1', port, path, method, headers }).end(body),
      'response',
    )
    return {
      status: response.statusCode,
      headers: response.headers,
      text: (await response.toArray()).join(''),
    }
  }

  async function openTab(tab: string) {
    const [response] = await once(request(`${host.url}events?tab=${tab}`).end(), 'response')
    let heard = ''
    response.on('data', (text: Buffer) => (heard += text)).on('error', () => {})
    return { heard: () => heard, isWhole: () => response.complete, close: () => response.destroy() }
  }
  return { ...host, dataDir, port, origin, token, ask, openTab }
}

test('the pages come with their types and the policy', async () => {
  const { ask, token, url } = await start()
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\da-f]{32}\/$/)
  const page = await ask(token)
  expect(page).toMatchObject({ status: 200, text: 'page' })
  expect(page.headers['content-security-policy']).toMatch(/^default-src 'none'/)
  expect(page.headers['content-security-policy']).not.toContain('unsafe')
  expect((await ask(`${token}a%20b.js`)).headers['content-type']).toContain('text/javascript')
})

test('a wrong token, Host or Origin is refused, and changes nothing', async () => {
  const { ask, token, origin, port, dataDir } = await start()
  const body = JSON.stringify({ method: 'finishRun', argument: runOf('a') })
  const wrongToken = `/${'0'.repeat(32)}/`
  const answers = await Promise.all([
    ask('/'),
    ask(wrongToken),
    ask(`${wrongToken}events`),
    ask(token, { host: `example.test:${port}` }),
    ask(`${token}events`, { origin: 'http://example.test' }),
    ask('/call', { origin }, body),
    ask(`${wrongToken}call`, { origin }, body),
    ask(`${token}call`, { origin, host: `example.test:${port}` }, body),
    ask(`${token}call`, { origin: 'http://example.test' }, body),
    ask(`${token}call`, { origin: 'null' }, body),
    ask(`${token}call`, {}, body),
  ])
  expect(answers.map(({ status }) => status)).toEqual(answers.map(() => 403))
  expect(filesOf(dataDir)).toEqual({})
})

test("calls can come over a socket, from the printed URL's own page alone", async () => {
  const host = await start()
  const { token, origin, port } = host
  const open = (path: string, options: ClientOptions) =>
    new WebSocket(`ws://127.0.0.1:${port}${path}`, options)
  const refused = [
    open('/call', { origin }),
    open(`${token}events`, { origin }),
    open(`${token}call`, {}),
    open(`${token}call`, { origin: 'http://example.test' }),
    open(`${token}call`, { origin, headers: { host: `example.test:${port}` } }),
  ]
  await Promise.all(refused.map((socket) => expect(once(socket, 'open')).rejects.toThrow('socket hang up')))

  const socket = open(`${token}call`, { origin })
  await once(socket, 'open')
  const call = async (body: string) => {
    socket.send(body)
    const [answer] = await once(socket, 'message')
    return JSON.parse(String(answer))
  }
  expect((await call('{')).problem.code).toBe('bad-call')
  expect(await call('{"method":"sendToGuests","argument":[]}')).toEqual({ ok: true, value: null })
  host.close()
  await Promise.all([host.closed, once(socket, 'close')])
})

test('no path leads outside the app', async () => {
  const { ask, token } = await start()
  const paths = [
    '../secret.js',
    '..%2fsecret.js',
    '%2e%2e/secret.js',
    '..%5csecret.js',
    '../pages2/x.js',
    '%',
    'a%00.js',
    'no.js',
  ]
  for (const path of paths) expect((await ask(token + path)).status, path).toBe(404)
})

test('no path leads outside the app on Windows', () => {
  const within = (urlPath: string) => fileWithin('C:\\app\\pages', urlPath, path.win32)
  expect(within('/assets/a.js')).toBe('C:\\app\\pages\\assets\\a.js')
  expect(['/..%5csecret.js', '/..%2fpages2/x.js', '/a/..%5c..%5cx.js'].map(within)).toEqual([
    undefined,
    undefined,
    undefined,
  ])
})

test('a body that is too long is refused unread, and one that is not JSON is a bad call', async () => {
  const { ask, token, origin } = await start()
  expect((await ask(`${token}call`, { origin, 'content-length': 3e8, connection: 'close' }, '')).status).toBe(
    413,
  )
  expect(JSON.parse((await ask(`${token}call`, { origin }, '{')).text).problem.code).toBe('bad-call')
})

test('only the newest tab plays, but an older one can still save its run', async () => {
  const { url, openTab } = await start()
  const old = await openTab('old')
  await openTab('new')
  await expect.poll(old.heard).toContain('superseded')
  expect((await callHost(url, 'quit', undefined, 'old')).problem.code).toBe('superseded')
  await callHost(url, 'writeSave', saveOf('a'), 'old')
  expect((await callHost(url, 'load', undefined, 'new')).value.saves).toHaveLength(1)
})

test('quit is answered, and ends the host', async () => {
  const { url, closed, openTab } = await start()
  const tab = await openTab('one')
  expect(await callHost(url, 'quit')).toEqual({ ok: true, value: null })
  await closed
  await expect.poll(tab.isWhole).toBe(true)
  await expect(fetch(url)).rejects.toThrow('fetch failed')
})

test("a command's tab reaches the command's bots, writes nothing, and ends it by closing", async () => {
  const connect = vi.fn()
  const refuse = () => Promise.reject(new InputError('It broke', 'bot-broke', { seat: 1 }))
  const handlers = {
    beginTwin: refuse,
    advanceTwin: () => ['LEFT'],
    endTwin: refuse,
    stopBots: () => null,
  }
  const { url, openTab, closed, dataDir } = await start({ handlers, connect })
  const tab = await openTab('one')
  expect((await callHost(url, 'load')).value.host.isCommandWindow).toBe(true)
  expect((await callHost(url, 'advanceTwin', [])).value).toEqual(['LEFT'])
  expect((await callHost(url, 'endTwin', [])).problem).toEqual({
    code: 'bot-broke',
    message: 'It broke',
    values: { seat: 1 },
  })
  connect.mock.lastCall![0]({ name: 'botOutput', data: { bot: 'b', text: 'hello' } })
  await expect.poll(tab.heard).toContain('hello')

  await callHost(url, 'finishRun', runOf('a'))
  await callHost(url, 'log', 'text')
  expect((await callHost(url, 'saveBotTemplate', { game: 'bisc', language: 'javascript' })).ok).toBe(false)
  tab.close()
  await closed
  expect(filesOf(dataDir)).toEqual({})
})
