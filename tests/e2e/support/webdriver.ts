// Just enough WebDriver for the browsers that Playwright can't drive as Debian builds them.
import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { createServer, request } from 'node:http'
import { connect, type AddressInfo } from 'node:net'
import type { Duplex } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { HOST_NAME } from './phone.ts'

const PATIENCE_MS = 30_000
const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf'

export const DRIVERS = {
  Firefox: {
    command: 'geckodriver',
    needsDisplay: false,
    options: { 'moz:firefoxOptions': { args: ['-headless'], prefs: { 'layout.css.devPixelsPerPx': '1' } } },
  },
  WebKitGTK: { command: 'WebKitWebDriver', needsDisplay: true, options: {} },
}

/** The browser's only way out. It takes the made-up name to loopback, and refuses every other. */
async function startProxy() {
  const portOf = (host = '') => (host.startsWith(`${HOST_NAME}:`) ? Number(host.split(':')[1]) : undefined)
  const server = createServer(({ url = '', headers }, response) => {
    const port = portOf(headers.host)
    if (!port) return void response.writeHead(403).end()
    request({ host: '127.0.0.1', port, path: new URL(url).pathname, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
    )
      .on('error', () => response.destroy())
      .end()
  })
  const tunnel = (host: string | undefined, near: Duplex) => {
    const port = portOf(host)
    near.on('error', () => {})
    if (!port) return void near.destroy()
    const far = connect(port, '127.0.0.1').on('error', () => near.destroy())
    near.pipe(far).pipe(near)
    return far
  }
  // Firefox asks for a tunnel for its WebSocket, and WebKit sends the handshake itself.
  server.on('connect', ({ url }, near) => tunnel(url, near) && near.write('HTTP/1.1 200 OK\r\n\r\n'))
  server.on('upgrade', ({ url = '', headers }, near) => {
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${String(value)}\r\n`)
    tunnel(headers.host, near)?.write(
      `GET ${new URL(url, 'http://any').pathname} HTTP/1.1\r\n${lines.join('')}\r\n`,
    )
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  return server
}

async function freePort() {
  const server = createServer()
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

async function patiently<Value>(what: string, attempt: () => Promise<Value>) {
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(100)) {
    const value = await attempt().catch(() => undefined)
    if (value) return value
  }
  throw new Error(`Gave up waiting for ${what}`)
}

export class DrivenBrowser {
  version = ''

  private constructor(
    private readonly driver: ChildProcess,
    private url: string,
  ) {}

  /** Throws ENOENT if the driver is not on the PATH. */
  static async start({ command, options }: (typeof DRIVERS)[keyof typeof DRIVERS]) {
    const port = await freePort()
    const driver = spawn(command, ['--host=127.0.0.1', `--port=${port}`], { stdio: 'ignore' })
    await once(driver, 'spawn')
    const browser = new DrivenBrowser(driver, `http://127.0.0.1:${port}`)
    try {
      await patiently(command, () => browser.send('GET', '/status'))
      const address = `127.0.0.1:${((await startProxy()).address() as AddressInfo).port}`
      const proxy = { proxyType: 'manual', httpProxy: address, sslProxy: address }
      const { sessionId, capabilities } = await browser.send<{
        sessionId: string
        capabilities: { browserVersion: string }
      }>('POST', '/session', { capabilities: { alwaysMatch: { ...options, proxy } } })
      browser.url += `/session/${sessionId}`
      browser.version = capabilities.browserVersion
      return browser
    } catch (error) {
      driver.kill()
      throw error
    }
  }

  async send<Value>(method: string, path: string, body?: object) {
    const headers = { 'Content-Type': 'application/json' }
    const signal = AbortSignal.timeout(2 * PATIENCE_MS)
    const response = await fetch(this.url + path, {
      method,
      headers,
      body: body && JSON.stringify(body),
      signal,
    })
    const { value } = (await response.json()) as { value: Value }
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value).slice(0, 300)}`)
    return value
  }

  evaluate<Value>(expression: string) {
    return this.send<Value>('POST', '/execute/sync', { script: `return ${expression}`, args: [] })
  }

  until(expression: string) {
    return patiently(expression, () => this.evaluate(`Boolean(${expression})`))
  }

  find(selector: string) {
    const query = { using: 'css selector', value: selector }
    return patiently(selector, () => this.send<{ [ELEMENT]: string }>('POST', '/element', query))
  }

  async type(selector: string, text: string) {
    await this.send('POST', `/element/${(await this.find(selector))[ELEMENT]}/value`, { text })
  }

  /** Presses in the middle of an element, moves this far, and lets go. */
  async stroke(selector: string, x = 0, y = 0) {
    const origin = await this.find(selector)
    await this.until(`!document.documentElement.hasAttribute('data-guarded')`)
    const actions = [
      { type: 'pointerMove', origin, x: 0, y: 0 },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerMove', origin, x, y, duration: 50 },
      { type: 'pointerUp', button: 0 },
    ]
    await this.send('POST', '/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] })
  }

  /** As near to that size as the browser's window goes. */
  async resize({ width, height }: { width: number; height: number }) {
    const frame = await this.evaluate<number[]>('[outerWidth - innerWidth, outerHeight - innerHeight]')
    await this.send('POST', '/window/rect', { width: width + frame[0]!, height: height + frame[1]! })
    // Pictures are painted again once the size has rested.
    const script = 'requestAnimationFrame(() => setTimeout(() => requestAnimationFrame(arguments[0]), 700))'
    await this.send('POST', '/execute/async', { script, args: [] })
  }

  async screenshot(path: string) {
    writeFileSync(path, await this.send<string>('GET', '/screenshot'), 'base64')
  }

  async close() {
    await this.send('DELETE', '').finally(() => this.driver.kill())
  }
}
