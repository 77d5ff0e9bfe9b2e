import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { mkdtempSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { createServer, type Socket } from 'node:net'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { dispatch } from '../services/dispatch.ts'
import { talkOver, type WindowEnd } from '../services/link.ts'
import { alreadyOpen, announceParty, type Arcade, type Opening } from './arcade.ts'
import { findElectron } from './find-electron.ts'

const START_LIMIT_MS = 60_000
const CLOSE_LIMIT_MS = 15_000
const KEPT_OUTPUT = 4000

function explainFailure(binary: string, output: string): string {
  if (/SUID sandbox|No usable sandbox/i.test(output)) {
    const helper = `"${join(dirname(binary), 'chrome-sandbox')}"`
    return `Electron's sandbox is not set up (run: sudo chown root ${helper} && sudo chmod 4755 ${helper})`
  }
  const lastLine = output
    .trim()
    .split('\n')
    .at(-1)
    ?.replace(/^\[.*?\] */, '')
    .trim()
  return `Electron did not start${lastLine ? ` (${lastLine})` : ''}`
}

export function serveWindow(socket: Socket, opening: Opening, onShown: () => void): void {
  const { launch, commandBots, opensParty } = opening
  const window = talkOver<WindowEnd>(socket, {
    start: () => ({ launch, opensParty }),
    onShown,
    onParty: (link) => announceParty(opening, link),
    call: ({ method, argument }) => dispatch(commandBots?.handlers ?? {}, method, argument, () => {}),
  })
  commandBots?.connect?.((event) => void window.emit.asEvent(event))
}

/** Resolves once the window shows. Throws the reason why it never will. */
export async function openInElectron(opening: Opening): Promise<Arcade> {
  const [binary, ...args] = await findElectron()
  const scratchDir = mkdtempSync(join(tmpdir(), 'freeplay-'))
  const address =
    process.platform === 'win32' ? `\\\\.\\pipe\\freeplay-${randomUUID()}` : join(scratchDir, 'link')
  const server = createServer()
  await once(server.listen(address), 'listening')

  args.push(`--data-dir=${opening.dataDir}`, `--link=${address}`)
  if (opening.commandBots) args.push(`--command-profile=${scratchDir}`)
  if (opening.partyAddress) args.push(`--party-address=${opening.partyAddress}`)
  const child = spawn(binary, args, {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
    stdio: ['ignore', 'ignore', 'pipe'],
    // Ctrl+C must not kill it. It closes by itself, after saving, when its link to this process ends.
    detached: true,
  })
  let output = ''
  child.stderr
    .setEncoding('utf8')
    .on('data', (text: string) => (output = (output + text).slice(-KEPT_OUTPUT)))

  const closed = new Promise((resolve) => {
    child.on('exit', resolve).on('error', (error) => resolve((output = error.message)))
  }).then(async () => {
    server.close()
    await rm(scratchDir, { recursive: true, force: true, maxRetries: 5 }).catch(() => {})
    child.stderr.destroy()
  })
  const shown = new Promise<Socket>((resolve) => {
    server.once('connection', (socket) => serveWindow(socket, opening, () => resolve(socket)))
  })

  const tooSlow = setTimeout(() => child.kill('SIGKILL'), START_LIMIT_MS)
  const link = await Promise.race([shown, closed])
  clearTimeout(tooSlow)
  // A clean exit with no window means that another Freeplay locked the data folder first.
  if (!link && child.exitCode === 0) return alreadyOpen(opening)
  if (!link) throw new Error(explainFailure(binary, output))
  child.on('exit', (code, signal) => {
    if (code !== 0) console.error(`The window ended unexpectedly (${signal ?? `exit code ${code}`}).`)
  })
  return {
    closed,
    close() {
      link.end()
      setTimeout(() => child.kill('SIGKILL'), CLOSE_LIMIT_MS).unref()
      return closed
    },
  }
}
