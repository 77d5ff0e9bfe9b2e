import {
  BEAT_MS,
  MISSED_BEATS,
  SOCKET_PATH,
  type GuestMessage,
  type HostMessage,
} from '#shared/party/protocol.ts'

export interface ConnectionListener {
  onMessage(message: HostMessage): void
  /** Once, when the line has broken or fallen silent. Not after `close`. */
  onLost(): void
}

/** One WebSocket to the party's computer. A phone that changes network gets no error, so silence counts as one. */
export class Connection {
  private readonly socket = new WebSocket(`ws://${location.host}${SOCKET_PATH}`)
  private readonly listening = new AbortController()
  private readonly beating: ReturnType<typeof setInterval>
  private missedBeats = 0

  constructor(greeting: GuestMessage, listener: ConnectionListener) {
    const lose = (): void => {
      this.close()
      listener.onLost()
    }
    const hear = ({ data }: MessageEvent<string>): void => {
      this.missedBeats = 0
      // This page came from the same computer, so the two agree on the protocol.
      listener.onMessage(JSON.parse(data) as HostMessage)
    }
    this.socket.addEventListener('open', () => this.send(greeting), this.listening)
    this.socket.addEventListener('message', hear, this.listening)
    this.socket.addEventListener('close', lose, this.listening)
    this.beating = setInterval(() => ++this.missedBeats > MISSED_BEATS && lose(), BEAT_MS)
  }

  send(message: GuestMessage): void {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message))
  }

  close(): void {
    this.listening.abort()
    clearInterval(this.beating)
    this.socket.close()
  }
}

/** Whether the party's computer still serves the page. If so, a socket that fails is the browser's doing. */
export function isPageServed(): Promise<boolean> {
  // The page's policy allows no other kind of request.
  const icon = Object.assign(new Image(), { src: `/icon.png?${Date.now()}` })
  return new Promise((answer) => {
    icon.addEventListener('load', () => answer(true))
    icon.addEventListener('error', () => answer(false))
    setTimeout(() => {
      answer(false)
      icon.removeAttribute('src')
    }, MISSED_BEATS * BEAT_MS)
  })
}
