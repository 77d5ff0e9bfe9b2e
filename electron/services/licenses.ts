import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { Handlers, License } from '#shared/bridge.ts'
import { DIST_DIR, PACKAGE_DIR, RENDERER_DIR, VERSION } from './app-files.ts'

type Entry = License & { text: string }

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', '#x27': "'" }
const unescape = (html: string): string =>
  html.replace(/&(#?\w+);/g, (entity, name: string) => ENTITIES[name] ?? entity)

/** From the notices that the build writes. Headings that follow each other share the text below them. */
async function bundled(): Promise<Entry[]> {
  const entries = new Map<string, Entry>()
  for (const dir of [RENDERER_DIR, DIST_DIR]) {
    const notices = await readFile(join(dir, 'licenses.md'), 'utf8')
    const [, ...parts] = notices.split(/^## (\S+ (?:- \d.*|\(font\)))$/m)
    for (let index = 0; index < parts.length; index += 2) {
      const name = (parts[index] ?? '').replace(' - ', ' ')
      const text = parts.find((part, at) => at > index && at % 2 === 1 && part.trim()) ?? ''
      entries.set(name, { group: 'bundled', name, text })
    }
  }
  // Scoped packages, which are mostly small parts of others, come last.
  const order = ({ name }: Entry): string => name.replace('@', '~')
  return [...entries.values()].sort((first, second) => (order(first) < order(second) ? -1 : 1))
}

/** Electron's notices lie beside its binary. On macOS they are in the app's Resources, or beside the app. */
async function ofElectron(): Promise<Entry[]> {
  const { electron, chrome } = process.versions
  const dirs = ['.', '../Resources', '../../..'].map((way) => join(dirname(process.execPath), way))
  const dir = electron && dirs.find((each) => existsSync(join(each, 'LICENSES.chromium.html')))
  if (!dir) return []
  // Packing renames it.
  const own = existsSync(join(dir, 'LICENSE.electron.txt')) ? 'LICENSE.electron.txt' : 'LICENSE'
  const html = await readFile(join(dir, 'LICENSES.chromium.html'), 'utf8')
  const parts = [...html.matchAll(/<span class="title">(.*?)<\/span>.*?<pre>(.*?)<\/pre>/gs)]
  const name = `Electron ${electron}${chrome ? `, Chromium ${chrome}` : ''}`
  return [
    { group: 'app', name, text: await readFile(join(dir, own), 'utf8') },
    ...parts.map(([, title = '', text = '']): Entry => ({ group: 'chromium', name: unescape(title), text })),
  ]
}

async function readAll(): Promise<Entry[]> {
  const text = await readFile(join(PACKAGE_DIR, 'LICENSE'), 'utf8')
  const electron = await ofElectron()
  return [
    { group: 'app', name: `Freeplay ${VERSION}`, text },
    ...electron.slice(0, 1),
    ...(await bundled()),
    ...electron.slice(1),
  ]
}

/** The licences of all that is shipped. Chromium's are 19 MB, so the page gets one text at a time. */
export function licenseHandlers(): Handlers<'listLicenses' | 'readLicense'> {
  let entries: Entry[] | undefined
  const all = async (): Promise<Entry[]> => (entries ??= await readAll())
  return {
    listLicenses: async () => (await all()).map(({ group, name }) => ({ group, name })),
    async readLicense(index) {
      const { group, text = '' } = (await all())[index] ?? {}
      return (group === 'chromium' ? unescape(text) : text).replace(/^\s*\n/, '').trimEnd()
    },
  }
}
