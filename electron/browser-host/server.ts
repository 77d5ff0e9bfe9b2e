import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { Readable } from 'node:stream'
import { WebSocketServer } from 'ws'
import { MAX_BACKUP_BYTES, type Launch, type Outcome } from '#shared/bridge.ts'
import { onRebuild } from '../services/dev-reload.ts'
import { failure, PARTING_METHODS } from '../services/dispatch.ts'
import { openHost, type Host, type HostOptions } from '../services/host.ts'
import { readPage, refusal, SAFETY_HEADERS, type Page } from '../services/pages.ts'
import { isObject, parseObject } from '../services/store/json.ts'
import { admittedPath, readBody } from './gate.ts'
import { Tabs } from './tabs.ts'

/** A backup is sent as a JSON string, and escaping its quotes can double its size. */
const MAX_CALL_BYTES = 2 * MAX_BACKUP_BYTES
const DRAIN_MS = 500
const SWEEP_MS = 20
const SCORES_AT_ONCE = 500

type Answer = Omit<Page, 'body'> & { body: Page['body'] | Readable }

/** An outcome as JSON. Scores are streamed, as one text of them all would take several times their size in memory. */
function bodyOf(outcome: Outcome<unknown>): Answer['body'] {
  const { scores, ...rest } = outcome.ok && isObject(outcome.value) ? outcome.value : {}
  if (!Array.isArray(scores) || scores.length <= SCORES_AT_ONCE) return JSON.stringify(outcome)
  function* parts(list: unknown[]): Generator<string> {
    yield JSON.stringify({ ok: true, value: { ...rest, scores: [] } }).slice(0, -']}}'.length)
    for (let start = 0; start < list.length; start += SCORES_AT_ONCE)
      yield (start > 0 ? ',' : '') + JSON.stringify(list.slice(start, start + SCORES_AT_ONCE)).slice(1, -1)
    yield ']}}'
  }
  return Readable.from(parts(scores))
}

export interface BrowserHost {
  url: string
  /** Gives a warning if some changes could not be written. */
  closed: Promise<string | undefined>
  hasTab(): boolean
  launch(launch: Launch): void
  openFiles(paths: string[]): void
  openParty: Host['openParty']
  close(): void
}

function tabOf({ url }: IncomingMessage): string {
  return new URLSearchParams(url?.split('?')[1]).get('tab') ?? ''
}

/** Stops listening, and gives the answers that are under way a moment to leave. */
async function drain(server: Server): Promise<void> {
  const sweeping = setInterval(() => server.closeIdleConnections(), SWEEP_MS)
  const givingUp = setTimeout(() => server.closeAllConnections(), DRAIN_MS)
  await once(server.close(), 'close')
  clearInterval(sweeping)
  clearTimeout(givingUp)
}

/** Serves the built renderer and the bridge on 127.0.0.1, under a path that is a random token. */
export async function startBrowserHost(options: HostOptions, rendererDir: string): Promise<BrowserHost> {
  const server = createServer({ keepAliveTimeout: 0 })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address() as AddressInfo
  const url = new URL(`http://127.0.0.1:${port}/${randomBytes(16).toString('hex')}/`)
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_CALL_BYTES })

  let close = (): void => {}
  const closed = new Promise<void>((resolve) => (close = resolve)).then(async () => {
    tabs.endStream()
    sockets.close()
    for (const line of sockets.clients) line.terminate()
    await drain(server)
    return host.close()
  })

  const tabs = new Tabs({
    onChange: () => host.forgetPage(),
    onAllClosed: () => options.commandBots && close(),
  })
  const host = openHost(options, {
    kind: 'browser',
    emit: (event) => tabs.emit(event),
    // In a browser, the page does these itself.
    isFullscreen: () => false,
    setFullscreen() {},
    keepAwake() {},
    quit: () => close(),
  })

  onRebuild(rendererDir, () => tabs.reload())

  async function outcomeOf(body: string, tab: string): Promise<Outcome<unknown>> {
    const { method, argument } = parseObject(body) ?? {}
    return tabs.admit(tab) || PARTING_METHODS.includes(method)
      ? await host.call(method, argument)
      : failure('superseded', 'Freeplay is open in a newer tab.')
  }

  async function answerCall(request: IncomingMessage): Promise<Answer> {
    const body = await readBody(request, MAX_CALL_BYTES)
    if (body === undefined) return refusal(413, 'Too large')
    const headers = { ...SAFETY_HEADERS, 'Content-Type': 'application/json', 'Cache-Control': 'no-store' }
    return { status: 200, headers, body: bodyOf(await outcomeOf(body, tabOf(request))) }
  }

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const send = ({ status, headers, body }: Answer): void => {
      response.writeHead(status, headers)
      if (body instanceof Readable) body.pipe(response)
      else response.end(body)
    }
    if (request.url === '/favicon.ico') return send(refusal(204, ''))
    const path = admittedPath(request, url)
    if (path === undefined) return send(refusal(403, 'Open the whole address that Freeplay printed.'))
    if (request.method === 'POST' && path === '/call') return send(await answerCall(request))
    if (request.method !== 'GET') return send(refusal(405, 'Method not allowed'))
    if (path === '/events') return tabs.attach(tabOf(request), response)
    send(await readPage(rendererDir, path))
  }

  server.on('request', (request, response) => void respond(request, response).catch(() => response.destroy()))
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy())
    if (!request.headers.origin || admittedPath(request, url) !== '/call') return void socket.destroy()
    sockets.handleUpgrade(request, socket, head, (line) => {
      const cut = (): void => line.terminate()
      line.on('error', cut).on('message', (body: Buffer) => {
        outcomeOf(body.toString(), tabOf(request)).then((outcome) => line.send(JSON.stringify(outcome)), cut)
      })
    })
  })
  return {
    url: url.href,
    closed,
    hasTab: () => tabs.isOpen,
    launch: (launch) => host.launch(launch),
    openFiles: (paths) => host.openFiles(paths),
    openParty: () => host.openParty(),
    close,
  }
}
