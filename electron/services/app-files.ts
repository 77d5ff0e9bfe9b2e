import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'

export { version as VERSION } from '../../package.json'

function findPackage(dir: string): string {
  return existsSync(join(dir, 'package.json')) || dirname(dir) === dir ? dir : findPackage(dirname(dir))
}

/** The checkout, the installed npm package, or the installed app's asar. */
export const PACKAGE_DIR = findPackage(import.meta.dirname)
export const DIST_DIR = join(PACKAGE_DIR, 'dist')
export const RENDERER_DIR = join(DIST_DIR, 'renderer')
export const IS_PACKAGED = PACKAGE_DIR.endsWith('.asar')

/** Python cannot read inside an asar, so the installed app has this folder beside it. */
export const PYTHON_DIR = join(IS_PACKAGED ? dirname(PACKAGE_DIR) : DIST_DIR, 'python')

export const PYTHON_BRIDGE = join(PYTHON_DIR, 'bridge.py')
export const PYTHON_TEMPLATE = join(PYTHON_DIR, 'ml_play_template.py')
export const WINDOWS_JOB = join(PYTHON_DIR, 'freeplay_job.py')
export const BOT_GUARD = join(DIST_DIR, 'bot-guard.js')
export const JS_RUNNER = join(DIST_DIR, 'js-runner.js')
