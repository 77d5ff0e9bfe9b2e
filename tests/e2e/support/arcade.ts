import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Page, Request } from 'playwright-core'
import type {} from '#renderer/play/stage.ts'
import type { Settings } from '#shared/data/settings.ts'
import type { Standing } from '#shared/engine/game.ts'
import { launch, type Launched } from './launch.ts'
import { Pad, type PadModel } from './pad.ts'
import { Keyboard, type Input } from './player.ts'

const PATIENCE_MS = 60_000
const QUIET_MS = 100
/** A game with outside bots never stops calling. */
const MOST_QUIET_CHECKS = 50

export interface ArcadeOptions {
  /** For `freeplay`, after `--browser --no-open --data-dir`. */
  args?: string[]
  cwd?: string
  cli?: string
  /** Keeps it out of the packed app. WebGL does so too, since the tests' Electron has none. */
  isInBrowser?: boolean
  size?: [width: number, height: number]
  locale?: string
  settings?: Partial<Settings>
  /** Fills the new data folder before the first start. */
  prepareData?: (dataDir: string) => void
}

/** The built app in real Chromium, on a data folder of its own. Tests get one from `openArcade`. */
export class Arcade {
  readonly dataDir = mkdtempSync(join(tmpdir(), 'freeplay-'))
  /** Console errors, uncaught errors and policy violations. */
  readonly problems: string[] = []
  host!: Launched
  page!: Page
  keyboard!: Keyboard
  private readonly openCalls = new Set<Request>()

  private constructor(private readonly options: ArcadeOptions) {}

  static async start(options: ArcadeOptions = {}) {
    const arcade = new Arcade(options)
    const { settings, prepareData } = options
    if (settings)
      writeFileSync(join(arcade.dataDir, 'settings.json'), JSON.stringify({ version: 1, ...settings }))
    prepareData?.(arcade.dataDir)
    await arcade.open(options.args ?? [])
    return arcade
  }

  /** Ends the app, and starts it again on the same data folder, with no arguments but these. */
  async restart({
    signal,
    meanwhile,
    args = [],
  }: { signal?: NodeJS.Signals; meanwhile?: () => void; args?: string[] } = {}) {
    if (!signal) await this.untilCallsAnswered()
    const problemCount = this.problems.length
    await this.host.stop(signal)
    // A page that loses its host says so.
    this.problems.length = problemCount
    meanwhile?.()
    await this.open(args)
  }

  async close() {
    await this.host.stop()
    rmSync(this.dataDir, { recursive: true, force: true })
  }

  /** Waits for a screen, and for its stage, which comes some frames later. */
  async screen(name: string) {
    await this.page.waitForSelector(`main[data-screen="${name}"]`)
    if (['play', 'pause', 'replay'].includes(name)) await this.playing()
  }

  plugPad(model?: PadModel, firstPress?: Input) {
    return new Pad(this.page, model).plugIn(firstPress)
  }

  /** Waits until a run is on the stage, and no demo. */
  async playing() {
    await this.page.waitForFunction(() => (window.freeplayStage?.session?.purpose ?? 'demo') !== 'demo')
  }

  async state<State>() {
    await this.playing()
    return (await this.page.evaluate(() => window.freeplayStage!.session!.run.state)) as State
  }

  async standing(): Promise<Standing & { tick: number }> {
    await this.playing()
    return this.page.evaluate(() => {
      const { run } = window.freeplayStage!.session!
      return { ...run.standing, tick: run.tick }
    })
  }

  /** Waits for the state of the run. The condition runs in the page, so it can use nothing from outside. */
  async until<State>(condition: (state: State) => unknown) {
    await this.playing()
    // A handle, since Playwright would eval a text on each poll, which the page's policy forbids.
    const test = await this.page.evaluateHandle<(state: unknown) => unknown>(
      `(() => (${String(condition)}))()`,
    )
    await this.page.waitForFunction((isMet) => {
      const run = window.freeplayStage?.session?.run
      return run && isMet(run.state)
    }, test)
  }

  /** Runs the page's frames faster than real time; the rules and the inputs are the same. 1 ends it. */
  async fastForward(factor: number) {
    await this.playing()
    await this.page.evaluate((speed) => {
      window.freeplayStage!.session!.forcedSpeed = speed
    }, factor)
  }

  async screenshot(path: string) {
    await this.page.screenshot({ path, animations: 'disabled', caret: 'initial' })
  }

  /** The page sends its calls one by one, so the last change may still be waiting its turn. */
  async untilCallsAnswered() {
    for (let checks = 0, quiet = 0; quiet < 2 && checks < MOST_QUIET_CHECKS; checks++) {
      await sleep(QUIET_MS)
      quiet = this.openCalls.size === 0 ? quiet + 1 : 0
    }
  }

  private async open(args: string[]) {
    const { cwd, cli, size = [1280, 800], locale = 'en-US', settings } = this.options
    const { isInBrowser = settings?.renderer === 'webgl' } = this.options
    const prepare = async (page: Page) => {
      page.setDefaultTimeout(PATIENCE_MS)
      this.openCalls.clear()
      page.on('request', (request) => request.method() === 'POST' && this.openCalls.add(request))
      page.on('requestfinished', (request) => this.openCalls.delete(request))
      page.on('requestfailed', (request) => this.openCalls.delete(request))
      page.on('pageerror', (error) => this.problems.push(error.stack ?? error.message))
      page.on('console', (message) => {
        // The browser fetches the tab's icon when it likes, which may be after a quick command has ended.
        const isIcon = message.location().url.endsWith('/icon.png') && message.text().includes('net::ERR_')
        if (message.type() === 'error' && !isIcon) this.problems.push(message.text())
      })
      // `__name` is what tsx wraps the functions in that the benchmark sends to the page.
      const script = `globalThis.__name = (f) => f
        addEventListener('securitypolicyviolation', (e) => console.error('Policy violation: ' + e.violatedDirective))`
      await page.addInitScript(script)
      await page.evaluate(script)
    }
    this.host = await launch({ dataDir: this.dataDir, args, cwd, cli, isInBrowser, size, locale, prepare })
    this.page = this.host.page
    this.keyboard = new Keyboard(this.page)
    await this.page.waitForSelector('main')
  }
}
