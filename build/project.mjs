// The scripts in this folder that end in .mjs run before anything is installed, so they use only Node.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = dirname(dirname(fileURLToPath(import.meta.url)))
export const SOURCE_DIRS = ['shared', 'renderer', 'electron']
const OTHER_SOURCES = ['package.json', 'package-lock.json', 'vite.config.ts']

/**
 * @param {string} message
 * @returns {never}
 */
export function stop(message) {
  console.error(message)
  process.exit(1)
}

/**
 * Runs a step of the set-up. Its output goes to standard error, so that the command's own stays clean.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function succeeds(command, args, options) {
  return spawnSync(command, args, { cwd: ROOT, stdio: ['ignore', 2, 2], ...options }).status === 0
}

/** @param {string} path */
export const inModules = (path) => join(ROOT, 'node_modules', path)

/**
 * @param {string} path
 * @returns {unknown}
 */
const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined)

/** The bundler's native parts ask for these versions. On any other, npm leaves them out and says nothing. */
function checkNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) return
  stop(
    `Freeplay needs Node 22.12 or newer (20.19 and later 20s work too), not ${process.version}. Get it from https://nodejs.org.`,
  )
}

/** @typedef {{ version?: string, optional?: boolean, os?: string[], cpu?: string[] }} Package */

/** @param {Package} locked */
const isForThisMachine = ({ os, cpu }) => os?.includes(process.platform) && cpu?.includes(process.arch)

/**
 * A native part comes once for each C library, and any one will do.
 * @param {string} path
 */
const withoutLibc = (path) => path.replace(/-(gnu|musl)\w*$/, '')

/** Native parts count too: an install by another Node, or for another processor, lacks them. */
function hasDependencies() {
  const lock = /** @type {{ packages: Record<string, Package> }} */ (
    readJson(join(ROOT, 'package-lock.json'))
  )
  const needed = Object.entries(lock.packages).filter(
    ([path, locked]) => path !== '' && (!locked.optional || isForThisMachine(locked)),
  )
  const installed = needed.filter(
    ([path, { version }]) =>
      /** @type {Package | undefined} */ (readJson(join(ROOT, path, 'package.json')))?.version === version,
  )
  const names = new Set(installed.map(([path]) => withoutLibc(path)))
  return needed.every(([path]) => names.has(withoutLibc(path)))
}

/**
 * @param {string[]} command
 * @param {string} cwd
 */
export function runNpm(command, cwd) {
  const args = [...command, '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error']
  // An outer `npm install --global` or `npm pack --dry-run` hands its settings down.
  args.push('--prefix=.', '--global=false', '--location=project', '--dry-run=false')
  const npm = process.env.npm_execpath
  return npm?.endsWith('npm-cli.js')
    ? succeeds(process.execPath, [npm, ...args], { cwd })
    : succeeds(`npm ${args.join(' ')}`, [], { cwd, shell: true })
}

function install() {
  checkNode()
  if (hasDependencies()) return
  console.error('Installing dependencies…')
  if (!runNpm(['ci', '--include=dev', '--include=optional'], ROOT))
    stop('The dependencies could not be installed: see the message of npm above.')
}

/** @param {string} name */
export function installedVersion(name) {
  return /** @type {{ version: string }} */ (readJson(inModules(`${name}/package.json`))).version
}

function fingerprint() {
  const files = [...SOURCE_DIRS, 'build'].flatMap((dir) =>
    readdirSync(join(ROOT, dir), { recursive: true, encoding: 'utf8' }).map((name) => join(dir, name)),
  )
  const hash = createHash('sha256')
  for (const file of [...files, ...OTHER_SOURCES].sort()) {
    const stats = statSync(join(ROOT, file), { throwIfNoEntry: false })
    if (stats?.isFile()) hash.update(`${file} ${stats.size} ${stats.mtimeMs}\n`)
  }
  return hash.digest('hex')
}

/** Builds into dist/, unless no source has changed since the last time. */
export function build() {
  const stamp = join(ROOT, 'dist', '.sources')
  const sources = fingerprint()
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === sources) return true
  if (!succeeds(process.execPath, [inModules('vite/bin/vite.js'), 'build'])) return false
  writeFileSync(stamp, sources)
  return true
}

export function setUp() {
  install()
  if (!build()) stop('The build failed.')
}
