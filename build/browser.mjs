import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { inModules, stop, succeeds } from './project.mjs'

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
  'msedge.exe',
]
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
]

/** @param {string} name */
const onPath = (name) => (process.env.PATH ?? '').split(delimiter).map((dir) => join(dir, name))

/** The Chromium that the tests drive: the one that FREEPLAY_CHROMIUM names, one on PATH, or Playwright's own. */
export async function findBrowser() {
  if (process.env.FREEPLAY_CHROMIUM) return process.env.FREEPLAY_CHROMIUM
  const { chromium } = await import('playwright-core')
  return [...NAMES.flatMap(onPath), ...USUAL_PLACES, chromium.executablePath()].find((path) =>
    existsSync(path),
  )
}

function installFromDebian() {
  if (process.getuid?.() !== 0 || !onPath('apt-get').some((path) => existsSync(path))) return
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  succeeds('apt-get', ['update', '-qq'], { env })
  succeeds('apt-get', ['install', '-qq', '--no-install-recommends', 'chromium'], { env })
}

function installFromPlaywright() {
  succeeds(process.execPath, [inModules('playwright-core/cli.js'), 'install', '--no-shell', 'chromium'])
}

export async function ensureBrowser() {
  for (const install of [installFromDebian, installFromPlaywright]) {
    if (await findBrowser()) return
    console.error('Installing Chromium for the tests…')
    install()
  }
  if (await findBrowser()) return
  stop(
    'The tests need Chromium or Chrome, and none could be installed. Put one on PATH, or name it in FREEPLAY_CHROMIUM.',
  )
}
