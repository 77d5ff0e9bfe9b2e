// The shelf in real Electron. ELECTRON_OVERRIDE_DIST_PATH names the folder of its binary.
import { execFileSync, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { range, sum } from '#shared/engine/basics.ts'
import { GAMES } from '#shared/games/index.ts'
import { Debugger } from '#tests/desktop/support/debugger.ts'
import { Desktop, until } from '#tests/desktop/support/desktop.ts'
import { PROJECT } from '#tests/e2e/support/launch.ts'
import { percentile, under, worstOf, type Row } from './measure.ts'

const { ELECTRON_OVERRIDE_DIST_PATH: ELECTRON, FREEPLAY_BASELINE: BASELINE } = process.env
const STARTS = 7
/** Chromium keeps compiled scripts from the second start on. */
const UNTIMED_STARTS = 2
/** Nothing asks a window anything for this long, since that would slow its start. */
const LEFT_ALONE_MS = 1500
const SETTLE_MS = 3000
const TIMED_MS = 7000

const EMPTY_WINDOW = `
  const { app, BrowserWindow } = require('electron')
  app.whenReady().then(() => {
    const window = new BrowserWindow({ width: 1280, height: 800 })
    window.removeMenu()
    window.loadURL('data:text/html,<title>Empty</title>Empty')
  })`

const FIRST_PAINT = `performance.timeOrigin + performance.getEntriesByName('first-contentful-paint')[0].startTime`

class Electron {
  private constructor(
    private readonly child: ChildProcess,
    private readonly browser: Debugger,
    readonly page: Debugger,
    /** From the start of the process to the first paint with text in it, which in Freeplay is the shelf. */
    readonly startMs: number,
  ) {}

  static async start(desktop: Desktop, app: string) {
    // Root can have no sandbox.
    const switches = [
      '--remote-debugging-port=0',
      '--disable-gpu',
      ...(process.getuid?.() ? [] : ['--no-sandbox']),
    ]
    const startedAt = Date.now()
    const child = desktop.spawn(resolve(ELECTRON!, 'electron'), [...switches, app])
    let output = ''
    child.stderr.on('data', (text) => (output += text))
    await sleep(LEFT_ALONE_MS)
    const url = (await until('a debugging port', () => /DevTools listening on (\S+)\n/.exec(output)?.[1]))!
    const pageUrl = await until('the page', async () => {
      const targets: Record<string, string>[] = await (await fetch(`http://${new URL(url).host}/json`)).json()
      return targets.find(({ type }) => type === 'page')?.webSocketDebuggerUrl
    })
    const page = await Debugger.connect(pageUrl!)
    const paintedAt = await until('the first paint', () => page.evaluate<number>(FIRST_PAINT))
    return new Electron(child, await Debugger.connect(url), page, paintedAt - startedAt)
  }

  /** Of one core, over all of its processes, once things have settled. */
  async cpuPercent() {
    await sleep(SETTLE_MS)
    const [before, since] = [await this.cpuSeconds(), performance.now()]
    await sleep(TIMED_MS)
    const used = sum([...(await this.cpuSeconds())].map(([id, seconds]) => seconds - (before.get(id) ?? 0)))
    return (100_000 * used) / (performance.now() - since)
  }

  async quit() {
    this.child.kill()
    await once(this.child, 'exit')
  }

  private async cpuSeconds() {
    const { processInfo } = (await this.browser.send('SystemInfo.getProcessInfo')) as {
      processInfo: { id: number; cpuTime: number }[]
    }
    return new Map(processInfo.map(({ id, cpuTime }) => [id, cpuTime]))
  }
}

async function onDesktop<Result>(work: (desktop: Desktop, emptyWindow: string) => Promise<Result>) {
  const desktop = await Desktop.start()
  const emptyWindow = join(desktop.home, 'empty.cjs')
  writeFileSync(emptyWindow, EMPTY_WINDOW)
  return work(desktop, emptyWindow).finally(() => desktop.close())
}

async function startUp(desktop: Desktop, emptyWindow: string): Promise<Row> {
  const times = [emptyWindow, PROJECT].map((app) => ({ app, each: [] as number[] }))
  for (const _ of range(UNTIMED_STARTS + STARTS)) {
    for (const { app, each } of times) {
      const electron = await Electron.start(desktop, app)
      each.push(electron.startMs)
      await electron.quit()
    }
  }
  const [empty, shelf] = times.map(({ each }) => Math.round(percentile(each.slice(UNTIMED_STARTS), 50)))
  const what = `From the start of the process to the shelf (${shelf} ms), over an empty window (${empty} ms)`
  return under(what, shelf! / empty!, 1.5, '×')
}

async function withoutFocus(desktop: Desktop, emptyWindow: string): Promise<Row> {
  const arcade = await Electron.start(desktop, PROJECT)
  await until('the demo', () => arcade.page.evaluate('freeplayStage.session.run.tick > 0'))
  const other = await Electron.start(desktop, emptyWindow)
  await desktop.active('Empty')
  const [shelf, empty] = await Promise.all([arcade.cpuPercent(), other.cpuPercent()])
  const what = `The shelf without the focus, beside an empty window (${empty.toFixed(1)}%): share of a core`
  return under(what, shelf, 3, '%')
}

/** Both builds show the same game at the same time, since the machine's speed changes from minute to minute. */
async function withDemo(desktops: Desktop[], builds: string[]): Promise<Row> {
  const arcades = await Promise.all(builds.map((build, index) => Electron.start(desktops[index]!, build)))
  const shares: Record<string, number> = {}
  for (const { id } of GAMES) {
    const isShown = `document.hasFocus() && freeplayStage.session.run.game.id === '${id}'`
    for (const { page } of arcades) await until(`the demo of ${id}`, () => page.evaluate(isShown))
    const [now, before] = await Promise.all(arcades.map((arcade) => arcade.cpuPercent()))
    shares[`${id}, ${now!.toFixed(1)}% against ${before!.toFixed(1)}%`] = now! / before!
    for (const desktop of desktops) await desktop.keys('Right')
  }
  return worstOf(under, 'The shelf with its demo: processor time, over the baseline’s', shares, 0.5, '×')
}

export async function measure(): Promise<Row[]> {
  if (!ELECTRON) {
    console.error('The rows of Electron are skipped: ELECTRON_OVERRIDE_DIST_PATH names none.')
    return []
  }
  execFileSync(process.execPath, ['build/setup.mjs'], { cwd: PROJECT })
  const rows = [await onDesktop(startUp), await onDesktop(withoutFocus)]
  if (!BASELINE) {
    console.error(
      'The row of the demo is skipped: FREEPLAY_BASELINE names no built checkout to compare with.',
    )
    return rows
  }
  const builds = [PROJECT, resolve(BASELINE)]
  return [...rows, await onDesktop((first) => onDesktop((second) => withDemo([first, second], builds)))]
}
