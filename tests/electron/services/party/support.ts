import { once } from 'node:events'
import { request } from 'node:http'
import { join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { WebSocket, type ClientOptions } from 'ws'
import { PartyService, type PartyOptions } from '#electron/services/party/index.ts'
import type { BridgeEvents } from '#shared/bridge.ts'
import type { HostMessage, Party } from '#shared/party/protocol.ts'
import { tempDir } from '../../host-support/folders.ts'

type Said = Exclude<HostMessage, unknown[]>

/** A guest's line, with no page. */
export class Caller {
  readonly heard: HostMessage[] = []
  readonly socket: WebSocket
  readonly closed: Promise<unknown>

  constructor({ port }: Party, options: ClientOptions = {}) {
    const host = `127.0.0.1:${port}`
    this.socket = new WebSocket(`ws://${host}/socket`, { origin: `http://${host}`, ...options })
    this.socket.on('message', (data: Buffer) => this.heard.push(JSON.parse(data.toString())))
    this.socket.on('error', () => {})
    this.closed = new Promise((done) => this.socket.on('close', done))
    onTestFinished(() => this.socket.terminate())
  }

  async say(message: unknown) {
    if (this.socket.readyState === WebSocket.CONNECTING) await once(this.socket, 'open')
    this.socket.send(JSON.stringify(message))
    return this
  }

  /** The first message of one of these types. */
  hear<Type extends Said['type']>(...types: Type[]) {
    const find = () => this.heard.find((said) => 'type' in said && types.some((type) => type === said.type))
    return vi.waitUntil(find, { interval: 2, timeout: 20_000 }) as Promise<Extract<Said, { type: Type }>>
  }

  /** 'welcome', or why not. */
  async answer() {
    const said = await this.hear('welcome', 'refused')
    return said.type === 'welcome' ? said.type : said.why
  }
}

export function createService(options: Partial<PartyOptions> = {}) {
  const dir = tempDir({
    'pages/guest.html': '<script src="./assets/guest-1a2b.js"></script>',
    'pages/assets/guest-1a2b.js': 'import "./both-3c4d.js"',
    'pages/assets/both-3c4d.js': 'export {}',
    'pages/index.html': '<script src="./assets/index-5e6f.js"></script>',
    'pages/assets/index-5e6f.js': 'import "./both-3c4d.js"',
    'secret.js': 'not for guests',
  })
  const relayed: BridgeEvents['guestMessage'][] = []
  const service = new PartyService({
    address: '127.0.0.1',
    port: 0,
    pageDir: join(dir, 'pages'),
    emit(event) {
      if (event.name === 'guestMessage') relayed.push(event.data)
    },
    ...options,
  })
  onTestFinished(async () => {
    await service.close()
  })
  return { service, relayed }
}

export async function openParty() {
  const { service, relayed } = createService()
  const party = await service.open()
  const knock = (name: string, key = new URL(party.link).hash.slice(1), options?: ClientOptions) =>
    new Caller(party, options).say({ type: 'join', key, name })
  const admit = async (name: string) => {
    const guest = await knock(name)
    await guest.hear('welcome')
    return guest
  }
  const present = () => service.party!.guests.flatMap(({ name, isAway }) => (isAway ? [] : [name]))
  return { service, party, relayed, knock, admit, present }
}

export function fetchFrom({ port }: Party, path: string, { method = 'GET', headers = {} } = {}) {
  return new Promise<{ status?: number; headers: Record<string, unknown>; body: Buffer }>((done, fail) => {
    request({ host: '127.0.0.1', port, path, method, headers, agent: false }, (response) => {
      const { statusCode: status } = response
      response
        .toArray()
        .then((chunks) => done({ status, headers: response.headers, body: Buffer.concat(chunks) }), fail)
    })
      .on('error', fail)
      .end()
  })
}
