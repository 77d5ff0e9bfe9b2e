import { timingSafeEqual } from 'node:crypto'
import type { IncomingMessage } from 'node:http'

/** The path after the token, if the request comes from the printed URL's own page. */
export function admittedPath(request: IncomingMessage, url: URL): string | undefined {
  const { host, origin } = request.headers
  // Against DNS rebinding: another site's name may have been pointed at this address.
  if (host !== url.host) return undefined
  if (origin === undefined ? request.method !== 'GET' : origin !== url.origin) return undefined
  const [path = ''] = (request.url ?? '').split('?')
  const expected = Buffer.from(url.pathname)
  const given = Buffer.from(path).subarray(0, expected.length)
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) return undefined
  return path.slice(expected.length - 1)
}

/** The body as text, or undefined as soon as it is too long. */
export async function readBody(request: IncomingMessage, maxBytes: number): Promise<string | undefined> {
  if (Number(request.headers['content-length']) > maxBytes) return undefined
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length
    if (size > maxBytes) return undefined
    chunks.push(chunk)
  }
  return Buffer.concat(chunks).toString()
}
