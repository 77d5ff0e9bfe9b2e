import type { Browser, CDPSession, Page } from 'playwright-core'
import type { GuestSession } from '#renderer/guest/guest-session.ts'
import type { Arcade } from './arcade.ts'
import { startBrowser } from './browser.ts'
import { Link, type Lag } from './link.ts'
import type { Move } from './player.ts'

/** Made up, and mapped to loopback in the browser. Unlike 127.0.0.1, it is not a secure context. */
export const HOST_NAME = 'party.test'
export const UPRIGHT = { width: 360, height: 640 }
export const SIDEWAYS = { width: 740, height: 340 }
const STROKES = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const

/** The link that `freeplay --party` printed. */
export async function partyLink(arcade: Arcade) {
  for (;;) {
    const printed = /Guests join at (\S+)\n/.exec(arcade.host.output())
    if (printed) return printed[1]!
    await arcade.page.waitForTimeout(20)
  }
}

export interface PhoneOptions {
  locale?: string
  lag?: Lag
  viewport?: { width: number; height: number }
  /** A laptop has none. */
  hasTouch?: boolean
  deviceScaleFactor?: number
  /** Like iOS 17.0 with cookies blocked. */
  isStrict?: boolean
}

const STRICT_BROWSER = `
  for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
    Object.defineProperty(window, name, { get() { throw new DOMException('Blocked', 'SecurityError') } })
  delete CanvasRenderingContext2D.prototype.reset
  delete Element.prototype.checkVisibility
  delete Object.groupBy
  delete Map.groupBy
  delete Promise.withResolvers
  delete AbortSignal.any
  for (const name of Object.getOwnPropertyNames(Iterator.prototype)) delete Iterator.prototype[name]`

/** The guests' browser. Each phone has its own storage, and its own link to the party. */
export class Phones {
  readonly problems: string[] = []
  /** All that any phone was sent. */
  readonly heard: string[] = []
  private readonly links: Link[] = []

  private constructor(private readonly browser: Browser) {}

  static async start() {
    const args = [`--host-resolver-rules=MAP ${HOST_NAME} 127.0.0.1`, '--no-proxy-server']
    return new Phones(await startBrowser(...args))
  }

  /** Opens a party's link, or with no secret in it, its typed address. */
  async open(address: string, { lag, isStrict, hasTouch = true, ...options }: PhoneOptions = {}) {
    const url = new URL(address)
    const link = await Link.to(Number(url.port), lag)
    this.links.push(link)
    const device = { viewport: UPRIGHT, locale: 'en-US', hasTouch, isMobile: hasTouch, ...options }
    const page = await (await this.browser.newContext(device)).newPage()
    page.setDefaultTimeout(60_000)
    page.on('pageerror', (error) => this.problems.push(error.stack ?? error.message))
    page.on('console', (message) => {
      // The browser reports each try on a dead line.
      const isTry =
        message.text().startsWith('WebSocket connection') || message.location().url.includes('icon.png?')
      if (message.type() === 'error' && !isTry) this.problems.push(message.text())
    })
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => this.heard.push(String(payload))),
    )
    await page.addInitScript('globalThis.__name = (f) => f')
    if (isStrict) await page.addInitScript(STRICT_BROWSER)
    await page.goto(`http://${HOST_NAME}:${link.port}/${url.hash}`)
    const phone = new Phone(page, link, await page.context().newCDPSession(page))
    await phone.screen('join')
    return phone
  }

  async join(address: string, name: string, { code, ...options }: PhoneOptions & { code?: string } = {}) {
    const phone = await this.open(address, options)
    if (code) await phone.page.fill('[name=code]', code)
    await phone.page.fill('[name=name]', name)
    await phone.page.keyboard.press('Enter')
    await phone.page.waitForSelector('main:not([data-screen=join])')
    return phone
  }

  async close() {
    await this.browser.close()
    for (const link of this.links) link.close()
  }
}

export class Phone {
  constructor(
    readonly page: Page,
    readonly link: Link,
    private readonly devtools: CDPSession,
  ) {}

  async screen(name: 'join' | 'lobby' | 'play') {
    await this.page.waitForSelector(`main[data-screen="${name}"]`)
  }

  /** Waits until the run is drawn, and nothing holds it up. After a cut, the old picture stays for a moment. */
  async playing() {
    await this.page.waitForFunction(
      () =>
        (window.freeplayStage?.session as GuestSession | undefined)?.follower.isInStep &&
        !document.querySelector('.guest-pause'),
    )
  }

  tap(action: string) {
    return this.page.tap(`[data-action="${action}"]:not([inert] *)`)
  }

  /** One finger, from the middle of an element through these offsets in pixels. */
  async stroke(selector: string, ...offsets: (readonly [number, number])[]) {
    const box = (await this.page.locator(selector).boundingBox())!
    for (const [index, [dx, dy]] of offsets.entries()) {
      const touchPoints = [{ x: box.x + box.width / 2 + dx, y: box.y + box.height / 2 + dy }]
      await this.devtools.send('Input.dispatchTouchEvent', {
        type: index ? 'touchMove' : 'touchStart',
        touchPoints,
      })
    }
    await this.devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  }

  /** Two thumbs come down on the pad, and the second lifts. Gives the arrows that are then lit. */
  async liftOneOfTwoThumbs() {
    const { x, y, width, height } = (await this.page.locator('.guest-pad').boundingBox())!
    const left = { id: 0, x: x + 10, y: y + height / 2 }
    const up = { id: 1, x: x + width / 2, y: y + 10 }
    const lit = this.page.locator('.guest-pad [data-lit]')
    await this.devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [left, up] })
    await lit.nth(1).waitFor()
    await this.devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [up] })
    await lit.nth(1).waitFor({ state: 'detached' })
    const arrows = await lit.evaluateAll((all) => all.map((arrow) => arrow.getAttribute('data-direction')))
    await this.devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
    return arrows
  }

  /** The page still loads, but until the result is called, no socket opens. */
  async blockSockets() {
    const real = await this.page.evaluateHandle(() => {
      const Real = WebSocket
      window.WebSocket = class extends Real {
        constructor(url: string | URL) {
          super(`${String(url)}-blocked`)
        }
      }
      return Real
    })
    return () => real.evaluate((Real) => void (window.WebSocket = Real))
  }

  /** Waits for what browsers ask of a video that is to keep the screen on. */
  async staysAwake() {
    await this.page.waitForFunction(() => {
      const video = document.querySelector('video')
      const hasSound = (video?.srcObject as MediaStream | undefined)?.getAudioTracks().length === 1
      return (
        video && hasSound && !video.paused && !video.muted && video.videoWidth > 0 && video.currentTime > 0
      )
    })
  }

  swipe(move: Move) {
    const [dx, dy] = STROKES[move]
    return this.stroke('.guest-stage', [0, 0], [dx * 40, dy * 40])
  }

  /** A tap just after a fast swipe up, however slow this machine is: each touch says when it was made. */
  async flickAndTap(action: string) {
    const { x, y } = (await this.page.locator(`[data-action="${action}"]`).boundingBox())!
    const start = Date.now() / 1000
    const touches = [
      ['touchStart', { x: 60, y: 400 }],
      ['touchMove', { x: 60, y: 340 }],
      ['touchMove', { x: 60, y: 280 }],
      ['touchEnd'],
      ['touchStart', { x: x + 20, y: y + 20 }],
      ['touchEnd'],
    ] as const
    for (const [index, [type, ...touchPoints]] of touches.entries())
      await this.devtools.send('Input.dispatchTouchEvent', {
        type,
        touchPoints,
        timestamp: start + index / 100,
      })
  }

  /** How the run on the stage stands. */
  view() {
    return this.page.evaluate(() => {
      const { run, seat } = window.freeplayStage!.session as GuestSession
      return { seat, tick: run.tick, checksum: run.checksum() }
    })
  }

  async screenshot(path: string) {
    await this.page.screenshot({ path, animations: 'disabled', caret: 'initial' })
  }
}
