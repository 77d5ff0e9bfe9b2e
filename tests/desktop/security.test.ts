import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { expect, onTestFinished, test } from 'vitest'
import { openApp } from './support/index.ts'

test('the page is sandboxed, has the bridge and its own files, and reaches nothing else', async () => {
  const app = await openApp()
  const { page } = app
  const pid = await app.inMain<number>('window.webContents.getOSProcessId()')
  expect(readFileSync(`/proc/${pid}/status`, 'utf8')).toMatch(/Seccomp:\s+2/)
  expect(await page.evaluate('[Object.keys(freeplay), typeof process]')).toEqual([
    ['call', 'listen'],
    'undefined',
  ])
  expect(await app.inMain('electron.session.defaultSession.isSpellCheckerEnabled()')).toBe(false)
  expect(await app.inMain('electron.Menu.getApplicationMenu()')).toBeNull()

  const policy = await page.evaluate(
    "fetch('/').then(({ headers }) => headers.get('content-security-policy'))",
  )
  expect(policy).toContain("script-src 'self';")
  for (const path of ['/..%2fmain.js', '/..%5cmain.js', '/%', '/no.js'])
    expect(await page.evaluate(`fetch('${path}').then(({ status }) => status)`), path).toBe(404)
  for (const args of ["'constructor'", "'readReplay', '../scores'", "'readFile', { id: 0, start: 0 }"])
    expect(await page.evaluate(`freeplay.call(${args})`)).toMatchObject({ problem: { code: 'bad-call' } })

  const asked: unknown[] = []
  const server = createServer((request, response) => response.end(String(asked.push(request.url))))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`
  expect(await page.evaluate(`open('${url}')`)).toBeNull()
  await page.evaluate(`location.href = '${url}'`)
  // From the main process, where the page's policy does not hold.
  await expect(app.inMain(`electron.session.defaultSession.fetch('${url}')`)).rejects.toThrow('BLOCKED')
  expect(await page.evaluate('Notification.requestPermission()')).toBe('denied')
  expect([asked, await page.evaluate('location.href')]).toEqual([[], 'app://freeplay/'])

  const fromAnotherWindow = await app.inMain(`{
    const preload = electron.app.getAppPath() + '/dist/preload.cjs'
    const { webContents } = new electron.BrowserWindow({ show: false, webPreferences: { preload } })
    webContents.loadURL('app://freeplay/icon.png').then(() => webContents.executeJavaScript("freeplay.call('load')"))
  }`)
  expect(fromAnotherWindow).toMatchObject({ problem: { message: 'Only the arcade may call.' } })
})
