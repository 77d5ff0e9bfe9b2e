// Runs the real build under the real policy. A change to the renderer reloads the page; any other restarts the host.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { watch } from 'node:fs'
import { join } from 'node:path'
import { build, ROOT, setUp, SOURCE_DIRS } from './project.mjs'

const SETTLE_MS = 150

function startHost() {
  const args = [join(ROOT, 'dist', 'cli.js'), ...process.argv.slice(2)]
  const child = spawn(process.execPath, args, {
    stdio: 'inherit',
    env: { ...process.env, FREEPLAY_DEV: '1' },
  })
  return child.on('exit', (code) => child.killed || process.exit(code ?? 1))
}

setUp()
let host = startHost()
let needsRestart = false
/** @type {NodeJS.Timeout | undefined} */
let settling

async function rebuild() {
  if (!build()) return
  console.error('Built again.')
  if (!needsRestart || host.killed) return
  needsRestart = false
  host.kill()
  await once(host, 'exit')
  host = startHost()
}

for (const dir of SOURCE_DIRS) {
  watch(join(ROOT, dir), { recursive: true }, () => {
    needsRestart ||= dir !== 'renderer'
    clearTimeout(settling)
    settling = setTimeout(() => void rebuild(), SETTLE_MS)
  })
}
process.on('exit', () => host.kill()).on('SIGTERM', () => process.exit())
