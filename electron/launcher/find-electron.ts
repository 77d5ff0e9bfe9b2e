import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { IS_PACKAGED, PACKAGE_DIR } from '../services/app-files.ts'

const DOWNLOAD_LIMIT_MS = 10 * 60_000
const PATIENCE_MS = 3000

function findPackage(): string {
  try {
    // Resolved and never loaded: loading it downloads the binary, with no time limit.
    return dirname(createRequire(join(PACKAGE_DIR, 'package.json')).resolve('electron/package.json'))
  } catch {
    throw new Error('the electron package is not installed')
  }
}

function findBinary(packageDir: string): string | undefined {
  const pathFile = join(packageDir, 'path.txt')
  const name = existsSync(pathFile) ? readFileSync(pathFile, 'utf8') : 'electron'
  const binary = join(process.env.ELECTRON_OVERRIDE_DIST_PATH || join(packageDir, 'dist'), name)
  return existsSync(binary) ? binary : undefined
}

async function download(packageDir: string): Promise<void> {
  const note = setTimeout(
    () => console.error('Downloading Electron, once. --browser skips this.'),
    PATIENCE_MS,
  )
  const installer = spawn(process.execPath, [join(packageDir, 'install.js')], {
    stdio: 'ignore',
    timeout: DOWNLOAD_LIMIT_MS,
  })
  await once(installer, 'exit').finally(() => clearTimeout(note))
}

function installedApp(): [string, ...string[]] {
  // On Windows the command runs on a console copy of the program, so the window needs the real one.
  if (process.platform === 'win32') return [join(dirname(process.execPath), 'Freeplay.exe')]
  return process.env.FREEPLAY_NO_SANDBOX ? [process.execPath, '--no-sandbox'] : [process.execPath]
}

/** The program and first arguments that open the window. Throws the reason why there is none. */
export async function findElectron(): Promise<[string, ...string[]]> {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new Error('there is no display for a window')
  }
  if (IS_PACKAGED) return installedApp()
  const packageDir = findPackage()
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (!override && !findBinary(packageDir)) await download(packageDir)
  const binary = findBinary(packageDir)
  if (!binary && override) throw new Error(`ELECTRON_OVERRIDE_DIST_PATH (${override}) holds no Electron`)
  if (!binary)
    throw new Error(`Electron could not be downloaded (node "${join(packageDir, 'install.js')}" shows why)`)
  return [binary, PACKAGE_DIR]
}
