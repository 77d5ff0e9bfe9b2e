import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { messageOf } from '#shared/engine/basics.ts'
import { DIST_DIR } from '../services/app-files.ts'
import { productDir } from '../services/data-dir.ts'
import { folderKey } from '../services/lock.ts'
import { Folder } from '../services/store/folder.ts'
import type { ElectronApi } from './api.ts'
import { readArguments } from './arguments.ts'
import { Lifecycle } from './lifecycle.ts'
import { registerScheme } from './protocol.ts'
import { restrictApp } from './security.ts'

/** Does at once all that must come before `ready`, and the rest later. */
export function startShell(electron: ElectronApi, args: string[]): void {
  if (args.includes('--cli')) return runCommandLine(args)
  const options = readArguments(args)
  // An Electron that is not packed is first given the app's own folder.
  if (process.defaultApp) options.files.shift()
  const profileDir = join(productDir(), 'chromium', folderKey(options.dataDir))
  electron.app.setPath('userData', options.commandProfile ?? usableDir(profileDir))
  nameApp(electron)
  registerScheme(electron)
  restrictApp(electron)
  const profile = new Folder(profileDir, { isWriter: !options.commandProfile, onNotice() {} })
  const lifecycle = new Lifecycle(electron, options, profile)
  lifecycle.open().catch((error) => lifecycle.giveUp(messageOf(error)))
}

/** So that the taskbar and the volume mixer know whose window and sound these are. */
function nameApp({ app }: ElectronApi): void {
  // The `appId` that the installer gives its shortcuts.
  if (process.platform === 'win32') app.setAppUserModelId('org.freeplay.arcade')
  // In a process of its own, the sound is named Chromium's.
  if (process.platform === 'linux')
    app.commandLine.appendSwitch('disable-features', 'AudioServiceOutOfProcess')
}

/** For the AppImage, which has no launcher beside it. */
function runCommandLine(args: string[]): never {
  const env: NodeJS.ProcessEnv = { ...process.env, ELECTRON_RUN_AS_NODE: '1' }
  // The AppImage adds this switch where the system allows no sandbox. The command's window will need it too.
  if (args.includes('--no-sandbox')) env.FREEPLAY_NO_SANDBOX = '1'
  const words = args.slice(args.indexOf('--cli') + 1).filter((word) => word !== '--no-sandbox')
  process.exit(
    spawnSync(process.execPath, [join(DIST_DIR, 'cli.js'), ...words], { env, stdio: 'inherit' }).status ?? 1,
  )
}

function usableDir(dir: string): string {
  try {
    mkdirSync(dir, { recursive: true })
    return dir
  } catch {
    return mkdtempSync(join(tmpdir(), 'freeplay-'))
  }
}
