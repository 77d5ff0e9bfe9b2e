import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type Electron from 'electron'
import { _electron, type Page } from 'playwright-core'
import { Desktop, until } from '#tests/desktop/support/desktop.ts'
import { startBrowser } from './browser.ts'

export const PROJECT = join(import.meta.dirname, '../../..')
const CLI = join(PROJECT, 'dist/cli.js')

export interface LaunchOptions {
  dataDir: string
  args: string[]
  cwd?: string
  /** Another build's command. */
  cli?: string
  isInBrowser?: boolean
  size: [width: number, height: number]
  locale: string
  /** Called before the arcade's own scripts run. */
  prepare: (page: Page) => Promise<void>
}

export interface Launched {
  page: Page
  /** What the command has printed. */
  output(): string
  /** The command's exit code, once it ends. */
  exited: Promise<number | null>
  /** The content of the file that the page exports on `start`. */
  download(start: () => Promise<unknown>): Promise<Buffer>
  /** Picks these files, by name, in the dialog that `start` opens. */
  upload(start: () => Promise<unknown>, files: Record<string, Buffer | string>): Promise<void>
  stop(signal?: NodeJS.Signals): Promise<void>
}

/** Whatever a test presses, a party listens on loopback. */
const ON_LOOPBACK = '--party-address=127.0.0.1'

let isBuilt = false

async function launchInBrowser({
  dataDir,
  args,
  cwd,
  cli = CLI,
  size,
  locale,
  prepare,
}: LaunchOptions): Promise<Launched> {
  if (!isBuilt) execFileSync(process.execPath, ['build/setup.mjs'], { cwd: PROJECT })
  isBuilt = true
  const host = spawn(
    process.execPath,
    [cli, '--browser', '--no-open', '--data-dir', dataDir, ON_LOOPBACK, ...args],
    {
      cwd,
    },
  )
  const exited = once(host, 'exit').then(([code]) => code)
  let output = ''
  const url = await new Promise<string>((found, fail) => {
    for (const stream of [host.stdout, host.stderr]) {
      stream.on('data', (text) => {
        const match = /(http:\S+)\s/.exec((output += text))
        if (match) found(match[1]!)
      })
    }
    host.on('close', () => fail(new Error(`The host ended: ${output}`)))
  })
  const browser = await startBrowser()
  const context = await browser.newContext({ viewport: { width: size[0], height: size[1] }, locale })
  const page = await context.newPage()
  await prepare(page)
  await page.goto(url)
  const stop = async (signal: NodeJS.Signals = 'SIGTERM') => {
    if (signal === 'SIGKILL') host.kill(signal)
    await browser.close()
    host.kill(signal)
    await exited
  }
  const download = async (start: () => Promise<unknown>) => {
    const [file] = await Promise.all([page.waitForEvent('download'), start()])
    return readFileSync(await file.path())
  }
  const upload: Launched['upload'] = async (start, files) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), start()])
    const mimeType = 'application/octet-stream'
    await chooser.setFiles(
      Object.entries(files).map(([name, content]) => ({ name, mimeType, buffer: Buffer.from(content) })),
    )
  }
  return { page, output: () => output, exited, download, upload, stop }
}

async function launchPackaged(
  app: string,
  { dataDir, size, locale, prepare }: LaunchOptions,
): Promise<Launched> {
  // Apps on one display take the focus and the pointer from each other.
  const desktop = process.platform === 'linux' ? await Desktop.start('1920x1200') : undefined
  const electron = await _electron.launch({
    executablePath: resolve(app),
    // Chromium has no sandbox for root.
    chromiumSandbox: process.getuid?.() !== 0,
    timeout: 60_000,
    args: [`--data-dir=${dataDir}`, `--lang=${locale}`, ON_LOOPBACK],
    // On Linux, Chromium takes its language from here.
    env: { ...(desktop?.env ?? process.env), LANGUAGE: locale.replace('-', '_') },
  })
  const child = electron.process()
  const exited = once(child, 'exit').then(([code]) => code)
  const page = await electron.firstWindow()
  await page.waitForSelector('main')
  // A question that interrupts the main process's own script can be collected unanswered, and is then asked again.
  const inMain = <Argument>(
    work: (api: typeof Electron, argument: Argument) => unknown,
    argument: Argument,
  ) => until('the main process', async () => [await electron.evaluate(work as never, argument)])
  // On Windows the child is a shell around the app.
  const [pid] = (await inMain(() => process.pid, null)) as [number]
  await prepare(page)
  await page.setViewportSize({ width: size[0], height: size[1] })
  const stop = async (signal?: NodeJS.Signals) => {
    if (child.exitCode === null && child.signalCode === null) {
      if (signal === 'SIGKILL') process.kill(pid, signal)
      else await electron.close()
    }
    await exited
    await desktop?.close()
  }
  // The desktop tests work the system's dialogs. Here they are answered unseen.
  const dialogDir = join(dataDir, 'dialogs')
  const download = async (start: () => Promise<unknown>) => {
    mkdirSync(dialogDir, { recursive: true })
    const dir = mkdtempSync(join(dialogDir, 'saved-'))
    await inMain(
      ({ dialog }, filePath) => {
        dialog.showSaveDialog = async () => ({ canceled: false, filePath })
      },
      join(dir, 'file'),
    )
    await start()
    await page.getByText(dir).waitFor()
    return readFileSync(join(dir, readdirSync(dir)[0]!))
  }
  const upload: Launched['upload'] = async (start, files) => {
    mkdirSync(dialogDir, { recursive: true })
    for (const [name, content] of Object.entries(files)) writeFileSync(join(dialogDir, name), content)
    await inMain(
      ({ dialog }, filePaths) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths })
      },
      Object.keys(files).map((name) => join(dialogDir, name)),
    )
    await start()
  }
  return { page, output: () => '', exited, download, upload, stop }
}

/** The packaged app if FREEPLAY_APP names it and no command line is needed; else the browser host. */
export function launch(options: LaunchOptions): Promise<Launched> {
  const app = process.env.FREEPLAY_APP
  return app && !options.isInBrowser && !options.cli && options.args.length === 0
    ? launchPackaged(app, options)
    : launchInBrowser(options)
}
