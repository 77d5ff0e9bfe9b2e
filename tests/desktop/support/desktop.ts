import { execFile, spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'

const PATIENCE_MS = 40_000

/** Asks until the answer is truthy. An error counts as "not yet". */
export async function until<Value>(what: string, ask: () => Value | Promise<Value>) {
  let cause: unknown
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(40)) {
    try {
      const value = await ask()
      if (value) return value
    } catch (error) {
      cause = error
    }
  }
  throw new Error(`Gave up waiting for ${what}`, { cause })
}

/** A Linux desktop of one's own: a display, a window manager and an empty home. */
export class Desktop {
  readonly home = mkdtempSync(join(tmpdir(), 'freeplay-home-'))
  readonly env: NodeJS.ProcessEnv = {
    PATH: process.env.PATH,
    ELECTRON_OVERRIDE_DIST_PATH: process.env.ELECTRON_OVERRIDE_DIST_PATH,
    HOME: this.home,
    LANG: 'C.UTF-8',
    // Else dialogs and sound would go to the desktop of whoever runs the tests.
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    PULSE_SERVER: `unix:${this.home}/pulse`,
  }
  private readonly children: ChildProcess[] = []

  static async start(screen = '1600x1000') {
    const desktop = new Desktop()
    const server = desktop.spawn('Xvfb', ['-displayfd', '1', '-noreset', '-screen', '0', `${screen}x24`])
    const [number] = await once(server.stdout, 'data')
    desktop.env.DISPLAY = `:${String(number).trim()}`
    // It answers `wmctrl` a moment before it takes charge of new windows.
    await once(desktop.spawn('openbox', ['--startup', 'echo ready']).stdout, 'data')
    return desktop
  }

  /** A program that ends with the desktop at the latest. */
  spawn(program: string, args: string[], cwd = this.home) {
    const child = spawn(program, args, { env: this.env, cwd })
    child.stderr.resume()
    this.children.push(child)
    return child
  }

  async run(program: string, ...args: (string | number)[]) {
    const options = { env: this.env, timeout: PATIENCE_MS }
    return (await promisify(execFile)(program, args.map(String), options)).stdout.trim()
  }

  /** The id of the window with that title, if there is one. */
  async find(title: string) {
    const lines = (await this.run('wmctrl', '-l')).split('\n')
    const line = lines.find((each) => each.split(/\s+/).slice(3).join(' ') === title)
    return line ? Number(line.split(' ')[0]) : undefined
  }

  /** Waits until the window with that title is the active one. */
  active(title: string) {
    return until(`the window "${title}"`, async () => {
      const id = await this.find(title)
      return id === Number(await this.run('xdotool', 'getactivewindow')) ? id : undefined
    }) as Promise<number>
  }

  /** By X's names: `Return`, `ctrl+q`. */
  async keys(...keys: string[]) {
    await this.run('xdotool', 'key', ...keys)
  }

  async bounds(window: number) {
    const text = await this.run('xwininfo', '-id', window)
    const [x, y, width, height] = ['Absolute upper-left X', 'Absolute upper-left Y', 'Width', 'Height'].map(
      (name) => Number(new RegExp(`${name}: +(\\S+)`).exec(text)![1]),
    ) as [number, number, number, number]
    return { x, y, width, height }
  }

  /** Such as `_NET_WM_STATE_FULLSCREEN`. */
  stateOf(window: number) {
    return this.run('xprop', '-id', window, '_NET_WM_STATE')
  }

  /** Types over the name in a file dialog, if there is one to type, and presses its main button. */
  async answerDialog(title: string, name?: string) {
    const dialog = await this.active(title)
    if (name) {
      await this.keys(name.startsWith('/') ? 'ctrl+l' : 'ctrl+a')
      await this.run('xdotool', 'type', name)
    }
    const { x, y, width, height } = await this.bounds(dialog)
    // A first click may only put away the list of completions.
    await until(`the end of "${title}"`, async () => {
      if (Number(await this.run('xdotool', 'getactivewindow')) !== dialog) return true
      await this.run('xdotool', 'mousemove', x + width - 50, y + height - 22, 'click', 1, 'sleep', 0.3)
      return false
    })
  }

  /** Puts a script of that name first on the PATH. Gives what it was last called with. */
  standIn(program: string) {
    const script = join(this.home, 'bin', program)
    mkdirSync(dirname(script), { recursive: true })
    writeFileSync(script, '#!/bin/sh\nprintf %s "$1" > "$0.called"', { mode: 0o755 })
    this.env.PATH = `${dirname(script)}:${this.env.PATH}`
    return () => existsSync(`${script}.called`) && readFileSync(`${script}.called`, 'utf8')
  }

  async close() {
    for (const child of this.children.toReversed()) {
      if (child.exitCode !== null || child.signalCode !== null) continue
      // Xvfb clears its socket away only if it is asked to end.
      child.kill(child.spawnfile === 'Xvfb' ? 'SIGTERM' : 'SIGKILL')
      await once(child, 'exit')
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 10 })
  }
}
