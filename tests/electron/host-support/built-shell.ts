import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, onTestFinished, vi } from 'vitest'
import { DIST_DIR } from '#electron/services/app-files.ts'
import { copyFolder } from '#electron/services/copy-folder.ts'
import type { BridgeEvent } from '#shared/bridge.ts'
import { FakeElectron } from './fake-electron.ts'

export const PATIENTLY = { timeout: 30_000, interval: 10 }

const FILES = {
  'package.json': '{ "type": "module" }',
  'node_modules/electron/package.json': '{ "type": "module", "main": "index.js" }',
  'node_modules/electron/index.js':
    'let api; export { api as default }; export const use = (next) => (api = next)',
  'run.cjs': `let runs = 0
    module.exports = async (api) => {
      (await import('electron')).use(api)
      await import('./dist/main.js?' + runs++)
    }`,
}

// A copy of the build, where `electron` can only mean the fake.
const appDir = mkdtempSync(join(tmpdir(), 'freeplay-test-'))
copyFolder(DIST_DIR, join(appDir, 'dist'))
mkdirSync(join(appDir, 'node_modules/electron'), { recursive: true })
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(appDir, name), text)
for (const name of ['HOME', 'APPDATA', 'XDG_CONFIG_HOME']) vi.stubEnv(name, join(appDir, 'home'))
mkdirSync(join(appDir, 'home'))
afterAll(() => rmSync(appDir, { recursive: true, force: true }))

export async function expectExit(electron: FakeElectron, code = 0) {
  await vi.waitFor(() => expect(electron.exitCode).toBe(code), PATIENTLY)
}

/** Runs the built main bundle. As in Electron, `ready` comes only once the module has finished. */
export async function runMain(args: string[], electron = new FakeElectron()) {
  const { argv } = process
  process.argv = ['electron', ...args]
  await createRequire(import.meta.url)(join(appDir, 'run.cjs'))(electron.api).finally(
    () => (process.argv = argv),
  )
  electron.becomeReady()
  onTestFinished(async () => {
    if (electron.exitCode === undefined) electron.quit()
    await vi.waitUntil(() => electron.exitCode !== undefined, PATIENTLY)
  })
  return electron
}

/** Waits for the window's nth page, and gives its bridge. */
export async function pageOf(electron: FakeElectron, loads = 1) {
  await vi.waitUntil(() => electron.window?.loads === loads || electron.exitCode !== undefined, PATIENTLY)
  expect(electron.showErrorBox.mock.calls).toEqual([])
  const window = electron.window!
  const bridge = window.exposed.freeplay!
  const events: BridgeEvent[] = []
  bridge.listen((event) => events.push(event))
  const outcome = await bridge.call('load', undefined)
  if (!outcome.ok) throw new Error(outcome.problem.message)
  return { electron, window, bridge, events, loaded: outcome.value }
}

export async function openShell(dataDir: string, electron?: FakeElectron) {
  return pageOf(await runMain(['--no-sandbox', '.', '--data-dir', dataDir], electron))
}
