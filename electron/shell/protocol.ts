import { readPage, refusal } from '../services/pages.ts'
import type { ElectronApi } from './api.ts'

const SCHEME = 'app'
const HOST = 'freeplay'
export const APP_URL = `${SCHEME}://${HOST}/`
/** The page asks for its assets all at once, so after this long it has them. */
const PAUSE_MS = 10

/** In Node the origin of such a URL is "null", so its parts are compared. */
export function isAppUrl(text: string): boolean {
  if (!URL.canParse(text)) return false
  const { protocol, host } = new URL(text)
  return protocol === `${SCHEME}:` && host === HOST
}

export function isAppBlob(url: string): boolean {
  return url.startsWith(`blob:${APP_URL}`)
}

/** Before `ready`. */
export function registerScheme({ protocol }: ElectronApi): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ])
}

/** After `ready`. Resolves once a page has been given its assets, and is busy with them. */
export function serveRenderer({ protocol }: ElectronApi, rendererDir: string): Promise<void> {
  let onServed: () => void
  let pause: NodeJS.Timeout | undefined
  protocol.handle(SCHEME, async ({ url, method }) => {
    const isPage = method === 'GET' && isAppUrl(url)
    const { body, ...head } = isPage
      ? await readPage(rendererDir, new URL(url).pathname)
      : refusal(404, 'Not found')
    // No other window can hold on to this one, and the policy would cost a second process at every start.
    delete head.headers['Cross-Origin-Opener-Policy']
    clearTimeout(pause)
    if (url.startsWith(`${APP_URL}assets/`)) pause = setTimeout(onServed, PAUSE_MS)
    return new Response(body, head)
  })
  return new Promise((resolve) => (onServed = resolve))
}
