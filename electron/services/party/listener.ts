import { once } from 'node:events'
import { createServer, type IncomingMessage, type Server } from 'node:http'
import type { AddressInfo, Socket } from 'node:net'
import { WebSocketServer } from 'ws'
import { MAX_MESSAGE_BYTES, SOCKET_PATH } from '#shared/party/protocol.ts'
import { codeOf } from '../error-code.ts'
import { refusal, type Page } from '../pages.ts'
import { isLoopback } from './addresses.ts'
import type { GuestPage } from './guest-page.ts'
import { Line } from './line.ts'

/** Connections that are no guest's yet. A browser opens six to fetch the page. */
export const MAX_STRANGERS = { fromOneAddress: 80, inAll: 400 }
const STRANGER_MS = 60_000
const MAX_REQUESTS_PER_CONNECTION = 100

export interface ListenerOptions {
  address: string
  /** If it is taken, the system picks one. */
  port: number
  page: GuestPage
  /** Once it calls `welcome`, the connection is a guest's, and may stay. */
  onLine(line: Line, welcome: () => void): void
}

export interface Listener {
  port: number
  close(): void
}

/** The Host header, if it names this party and no other site's page sent the request. */
function admittedHost(
  { headers: { host = '', origin } }: IncomingMessage,
  address: string,
): string | undefined {
  const name = /^([a-z\d.-]+)(:\d+)?$/.exec(host)?.[1] ?? ''
  // Any other name may be DNS rebinding by some site. No site can own a name that ends in .test.
  const isOurs = name === address || (isLoopback(address) && name.endsWith('.test'))
  return isOurs && (origin === undefined || origin === `http://${host}`) ? host : undefined
}

/** Past the limit the oldest connections are closed, so that holding many open keeps nobody out. */
function watchStrangers(server: Server): Map<Socket, NodeJS.Timeout> {
  const strangers = new Map<Socket, NodeJS.Timeout>()
  const forget = (socket: Socket): void => {
    clearTimeout(strangers.get(socket))
    strangers.delete(socket)
  }
  server.on('connection', (socket) => {
    strangers.set(socket, setTimeout(() => socket.destroy(), STRANGER_MS).unref())
    socket.on('close', () => forget(socket)).on('error', () => socket.destroy())
    const all = [...strangers.keys()]
    const neighbours = all.filter(({ remoteAddress }) => remoteAddress === socket.remoteAddress)
    const [oldest] =
      neighbours.length > MAX_STRANGERS.fromOneAddress
        ? neighbours
        : all.length > MAX_STRANGERS.inAll
          ? all
          : []
    if (oldest) forget(oldest.destroy())
  })
  return strangers
}

async function bind(server: Server, address: string, port: number): Promise<void> {
  try {
    await once(server.listen(port, address), 'listening')
  } catch (error) {
    // Windows gives EACCES for a port in one of its reserved ranges.
    if (port === 0 || !['EADDRINUSE', 'EACCES'].includes(codeOf(error) ?? '')) throw error
    await bind(server, address, 0)
  }
}

/** The party's own port, on one address: the guest's page, and its WebSocket. */
export async function listen(options: ListenerOptions): Promise<Listener> {
  const { address, page } = options
  const server = createServer()
  server.maxRequestsPerSocket = MAX_REQUESTS_PER_CONNECTION
  const strangers = watchStrangers(server)
  const sockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: MAX_MESSAGE_BYTES,
  })

  function answer(request: IncomingMessage): Page {
    const host = admittedHost(request, address)
    if (!host) return refusal(403, "Open the address that is on the party's screen.")
    if (request.method !== 'GET' && request.method !== 'HEAD') return refusal(405, 'Method not allowed')
    const [path = ''] = (request.url ?? '').split('?')
    return page(path, { host, takesGzip: /\bgzip\b/.test(String(request.headers['accept-encoding'])) })
  }

  server.on('request', (request, response) => {
    const { status, headers, body } = answer(request)
    response.writeHead(status, headers).end(body)
  })
  server.on('upgrade', (request, socket: Socket, head) => {
    if (request.url !== SOCKET_PATH || !request.headers.origin || !admittedHost(request, address))
      return void socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => socket.destroy())
    sockets.handleUpgrade(request, socket, head, (webSocket) =>
      options.onLine(new Line(webSocket, socket.remoteAddress ?? ''), () => {
        clearTimeout(strangers.get(socket))
        strangers.delete(socket)
      }),
    )
  })

  await bind(server, address, options.port)
  // Such as running out of file descriptors: that one connection is lost.
  server.on('error', () => {})
  return {
    port: (server.address() as AddressInfo).port,
    close() {
      server.close()
      for (const socket of strangers.keys()) socket.destroy()
    },
  }
}
