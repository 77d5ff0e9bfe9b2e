import { readFile } from 'node:fs/promises'
import path from 'node:path'

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data: blob:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

export const SAFETY_HEADERS = {
  'Content-Security-Policy': POLICY,
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
}

const MIME_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
}

export interface Page {
  status: number
  headers: Record<string, string>
  body: Uint8Array<ArrayBuffer> | string
}

/** The file that a URL's path names, unless it lies outside the root. `..%2f` survives URL parsing. */
export function fileWithin(root: string, urlPath: string, paths = path): string | undefined {
  try {
    const file = paths.join(root, urlPath === '/' ? 'index.html' : decodeURIComponent(urlPath))
    return file.startsWith(paths.join(root, paths.sep)) ? file : undefined
  } catch {
    return undefined
  }
}

export function refusal(status: number, reason: string): Page {
  return { status, headers: { ...SAFETY_HEADERS, 'Content-Type': 'text/plain; charset=utf-8' }, body: reason }
}

/** One file of the built renderer, as both hosts serve it. */
export async function readPage(root: string, urlPath: string): Promise<Page> {
  const file = fileWithin(root, urlPath)
  const type = file && MIME_TYPES[path.extname(file)]
  const body = type && (await readFile(file).catch(() => undefined))
  if (!body) return refusal(404, 'Not found')
  return { status: 200, headers: { ...SAFETY_HEADERS, 'Content-Type': type }, body }
}
