// npm runs this before it packs the project, or installs it from a git URL.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs'
import { basename, join } from 'node:path'
import { installedVersion, ROOT, runNpm, setUp } from './project.mjs'

/**
 * For `npm install --global GIT-URL`, npm runs an inner install that is global too. That replaces the package's
 * folder, and the Electron in it, with a link to the temporary clone, which is then deleted.
 */
function undoLinkToClone() {
  const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: isInnerInstall } = process.env
  if (!prefix || isInnerInstall || !basename(ROOT).startsWith('git-clone')) return
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'freeplay')
  if (!lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink()) return
  if (!existsSync(installed) || realpathSync(installed) !== realpathSync(ROOT)) return
  unlinkSync(installed)
  mkdirSync(installed)
  runNpm(['install', '--no-save', `electron@${installedVersion('electron')}`], installed)
}

setUp()
undoLinkToClone()
