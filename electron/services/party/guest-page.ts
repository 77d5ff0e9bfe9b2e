import { readdir } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { promisify } from 'node:util'
import { gzip } from 'node:zlib'
import { readPage, refusal, type Page } from '../pages.ts'

export type GuestPage = (path: string, request: { host: string; takesGzip: boolean }) => Page

const ENTRY = '/guest.html'

/**
 * The guest's page, with the files that it names, and those that they name in turn. The arcade's page is
 * built into the same folder, and what only that one uses is left out.
 */
async function readGuestFiles(dir: string): Promise<Map<string, Page>> {
  const assets = (await readdir(join(dir, 'assets'))).map((name) => `/assets/${name}`)
  const files = new Map<string, Page>()
  const wanted = new Set([ENTRY, '/icon.png'])
  for (const path of wanted) {
    const page = await readPage(dir, path)
    if (page.status !== 200) continue
    files.set(path === ENTRY ? '/' : path, page)
    const bytes = Buffer.from(page.body)
    for (const asset of assets) if (bytes.includes(basename(asset))) wanted.add(asset)
  }
  return files
}

/** Reads the built guest's page once, whole. A request then picks from these files, and never touches the disk. */
export async function loadGuestPage(dir: string): Promise<GuestPage> {
  const files = new Map<string, { page: Page; packed: Page['body'] }>()
  for (const [path, page] of await readGuestFiles(dir))
    files.set(path, { page, packed: await promisify(gzip)(page.body) })

  return (path, { host, takesGzip }) => {
    const file = files.get(path)
    if (!file) return refusal(404, 'Not found')
    // Browsers ignore the opener policy on plain HTTP, and complain of it.
    const {
      'Cross-Origin-Opener-Policy': _,
      'Content-Security-Policy': policy = '',
      ...rest
    } = file.page.headers
    const headers = {
      ...rest,
      // Not every browser counts a WebSocket to its own host as 'self'.
      'Content-Security-Policy': policy.replace("connect-src 'self'", `connect-src ws://${host}`),
      // An asset has its content's hash in its name.
      'Cache-Control': path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
      Vary: 'Accept-Encoding',
      ...(takesGzip && { 'Content-Encoding': 'gzip' }),
    }
    return { status: 200, headers, body: takesGzip ? file.packed : file.page.body }
  }
}
