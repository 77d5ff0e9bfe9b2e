import { readdir } from 'node:fs/promises'
import { promisify } from 'node:util'
import { gzip } from 'node:zlib'
import { readPage, refusal, type Page } from '../pages.ts'

export type GuestPage = (path: string, request: { host: string; takesGzip: boolean }) => Page

/** Reads the built guest's page once, whole. A request then picks from these files, and never touches the disk. */
export async function loadGuestPage(dir: string): Promise<GuestPage> {
  const files = new Map<string, { page: Page; packed: Page['body'] }>()
  const load = async (name: string): Promise<void> => {
    const page = await readPage(dir, `/${name}`)
    if (page.status !== 200) return
    files.set(name === 'guest.html' ? '/' : `/${name}`, { page, packed: await promisify(gzip)(page.body) })
  }
  await Promise.all((await readdir(dir)).map(load))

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
      // Every other file has its content's hash in its name.
      'Cache-Control': /^\/(icon\.png)?$/.test(path) ? 'no-cache' : 'max-age=31536000, immutable',
      Vary: 'Accept-Encoding',
      ...(takesGzip && { 'Content-Encoding': 'gzip' }),
    }
    return { status: 200, headers, body: takesGzip ? file.packed : file.page.body }
  }
}
