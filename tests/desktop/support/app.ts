import type { ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { realpathSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import type { Argument, BridgeResults, Method, Outcome } from '#shared/bridge.ts'
import { Debugger } from './debugger.ts'
import { until, type Desktop } from './desktop.ts'

export const PROJECT = join(import.meta.dirname, '../../..')

/** The packed app, or else an Electron on `dist/`. */
function appCommand(): [string, ...string[]] {
  const { FREEPLAY_APP, ELECTRON_OVERRIDE_DIST_PATH } = process.env
  if (process.getuid?.() === 0) throw new Error("Electron's sandbox needs an ordinary user: see .ci/desktop.")
  if (FREEPLAY_APP) return [resolve(FREEPLAY_APP)]
  if (ELECTRON_OVERRIDE_DIST_PATH) return [resolve(ELECTRON_OVERRIDE_DIST_PATH, 'electron'), PROJECT]
  throw new Error('Set FREEPLAY_APP or ELECTRON_OVERRIDE_DIST_PATH.')
}

/** The `freeplay` command that goes with it. */
export function cliCommand(): [string, ...string[]] {
  const { FREEPLAY_APP } = process.env
  return FREEPLAY_APP
    ? [join(dirname(realpathSync(FREEPLAY_APP)), 'resources/bin/freeplay')]
    : [process.execPath, join(PROJECT, 'dist/cli.js')]
}

/** Starts the app while it is open, as a double-click does. Gives the exit code. */
export async function startAgain(desktop: Desktop, ...args: string[]) {
  const [program, ...first] = appCommand()
  return (await once(desktop.spawn(program, [...first, ...args]), 'exit'))[0]
}

/** Freeplay in real Electron. It is worked by real keys, and only read through its debugging ports. */
export class App {
  readonly dataDir: string
  /** Its exit code. */
  readonly exited: Promise<number | null>
  page!: Debugger
  window!: number
  /** Its standard error. */
  output = ''

  private constructor(
    readonly desktop: Desktop,
    readonly process: ChildProcess,
  ) {
    this.dataDir = join(desktop.home, '.config/Freeplay/data')
    this.exited = once(process, 'exit').then(([code]) => code)
    process.stderr!.on('data', (text) => (this.output += text))
  }

  /** Resolves once its first screen is up and has the focus. */
  static async start(desktop: Desktop, args: string[] = []) {
    const [program, ...first] = appCommand()
    const switches = [
      '--inspect=0',
      '--remote-debugging-port=0',
      '--disable-gpu',
      '--party-address=127.0.0.1',
    ]
    const app = new App(desktop, desktop.spawn(program, [...switches, ...first, ...args]))
    await app.attach()
    app.window = await desktop.active('Freeplay')
    await app.until('document.querySelector("main") && document.hasFocus()')
    return app
  }

  /** Also after a crash, which makes a new page. */
  async attach() {
    const { host } = new URL(await this.announced('DevTools'))
    const target = await until('the page', async () => {
      const targets: Record<string, string>[] = await (await fetch(`http://${host}/json`)).json()
      return targets.find(({ url }) => url === 'app://freeplay/')
    })
    this.page = await Debugger.connect(target.webSocketDebuggerUrl!)
  }

  /** Evaluates in the main process, with `electron` and its `window` at hand. */
  async inMain<Value = unknown>(expression: string) {
    const main = await Debugger.connect(await this.announced('Debugger'))
    const scope = "const electron = require('electron'), [window] = electron.BrowserWindow.getAllWindows()"
    // Node would wait for its debugger before it exits.
    return main.evaluate<Value>(`{ ${scope}; ${expression} }`).finally(() => main.close())
  }

  async call<Name extends Method>(method: Name, argument?: Argument<Name>) {
    const outcome = await this.page.evaluate<Outcome<BridgeResults[Name]>>(
      `freeplay.call('${method}', ${JSON.stringify(argument)})`,
    )
    if (!outcome.ok) throw new Error(outcome.problem.message)
    return outcome.value
  }

  async until(condition: string) {
    await until(condition, () => this.page.evaluate(`Boolean(${condition})`))
  }

  screen(name: string) {
    return this.until(`document.querySelector('main[data-screen=${name}]')`)
  }

  shows(text: string) {
    return this.until(`document.body.textContent.includes(${JSON.stringify(text)})`)
  }

  /** Presses each key once the page takes input. */
  async press(...keys: string[]) {
    for (const key of keys) {
      await this.until('!document.documentElement.dataset.guarded')
      await this.desktop.keys(key)
    }
  }

  /** Tabs to an element, and presses Enter. */
  async choose(selector: string) {
    const target = `document.querySelector(${JSON.stringify(`:is(${selector}):not([inert] *)`)})`
    await this.until(`${target} && document.hasFocus()`)
    while (!(await this.page.evaluate(`(window.lastFocused = document.activeElement) === ${target}`))) {
      const isBefore = await this.page.evaluate(`${target}.compareDocumentPosition(lastFocused) === 4`)
      await this.press(isBefore ? 'shift+Tab' : 'Tab')
      await this.until('document.activeElement !== lastFocused')
    }
    await this.press('Return')
  }

  act(action: string) {
    return this.choose(`[data-action=${action}]`)
  }

  /** From the shelf. */
  async play(game: string) {
    await this.choose(`[data-game=${game}]`)
    await this.act('play')
    await this.screen('play')
    await this.until('freeplayStage.session.purpose !== "demo" && freeplayStage.session.run.tick > 10')
  }

  tick() {
    return this.page.evaluate<number>('freeplayStage.session.run.tick')
  }

  async keepsAwake() {
    return this.inMain('[...Array(50).keys()].some((id) => electron.powerSaveBlocker.isStarted(id))')
  }

  /** As the X in its title bar does. */
  async pressX() {
    await this.desktop.run('wmctrl', '-i', '-c', this.window)
  }

  private async announced(server: 'DevTools' | 'Debugger') {
    const pattern = new RegExp(`${server} listening on (\\S+)\\n`)
    await until('a debugging port', () => pattern.test(this.output) || this.process.exitCode !== null)
    const [, url] = pattern.exec(this.output) ?? []
    if (!url) throw new Error(`The app ended: ${this.output}`)
    return url
  }
}
