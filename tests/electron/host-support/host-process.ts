import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { DIST_DIR } from '#electron/services/app-files.ts'

export const FREEPLAY = [process.execPath, join(DIST_DIR, 'cli.js')]

/** Calls the bridge as the page at `url` would. */
export async function callHost(url: string, method: string, argument?: unknown, tab = 'one') {
  const headers = { origin: new URL(url).origin }
  const body = JSON.stringify({ method, argument })
  return (await fetch(`${url}call?tab=${tab}`, { method: 'POST', headers, body })).json()
}

/** Starts a command, and waits until it prints a URL or ends. */
export async function startProcess([program, ...args]: string[], env: NodeJS.ProcessEnv = {}) {
  const child = spawn(program!, args, { env: { ...process.env, ...env } })
  let errors = ''
  child.stderr.on('data', (text) => (errors += text))
  const ended = once(child, 'close').then(([code]) => ({ code, errors }))
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), ended.then(() => [''])])
  const url = /http\S+/.exec(line)?.[0] ?? ''
  return { child, url, ended, call: (method: string, argument?: unknown) => callHost(url, method, argument) }
}
