import { once } from 'node:events'
import { connect, createServer, type AddressInfo, type Socket } from 'node:net'

export interface Lag {
  /** Each way. */
  delayMs: number
  /** Either side of the delay, evenly. */
  jitterMs: number
}

/** A phone's Wi-Fi: a TCP proxy on loopback that adds delay and jitter, counts bytes, and can go dead. */
export class Link {
  bytes = { up: 0, down: 0 }
  /** Told of what the guest sent as it is passed on, with how long it was really held: timers fire late. */
  onUp: (chunk: Buffer, heldMs: number) => void = () => {}
  private isDead = false
  private readonly sockets = new Set<Socket>()
  private readonly server = createServer({ noDelay: true }, (near) => this.carry(near))

  private constructor(
    private readonly targetPort: number,
    private readonly lag: Lag,
  ) {}

  static async to(port: number, lag: Lag = { delayMs: 0, jitterMs: 0 }) {
    const link = new Link(port, lag)
    await once(link.server.listen(0, '127.0.0.1'), 'listening')
    return link
  }

  get port() {
    return (this.server.address() as AddressInfo).port
  }

  /** Nothing gets through, and neither end is told. */
  cut() {
    this.isDead = true
  }

  /** As on another network: the old connections are gone. */
  mend() {
    for (const socket of this.sockets) socket.destroy()
    this.isDead = false
  }

  close() {
    this.server.close()
    this.mend()
  }

  private carry(near: Socket) {
    const far = connect({ port: this.targetPort, host: '127.0.0.1', noDelay: true })
    this.pump(near, far, 'up')
    this.pump(far, near, 'down')
  }

  private pump(from: Socket, to: Socket, way: 'up' | 'down') {
    const waiting: (() => void)[] = []
    let lastDue = 0
    // TCP keeps the order, so nothing overtakes what was held up.
    const later = (deliver: () => void) => {
      const now = performance.now()
      lastDue = Math.max(lastDue, now + this.lag.delayMs + (2 * Math.random() - 1) * this.lag.jitterMs)
      waiting.push(deliver)
      setTimeout(() => waiting.shift()!(), lastDue - now)
    }
    this.sockets.add(from)
    from.on('error', () => {})
    from.on('data', (chunk) => {
      if (this.isDead) return
      this.bytes[way] += chunk.length
      const cameAt = performance.now()
      later(() => {
        if (way === 'up') this.onUp(chunk, performance.now() - cameAt)
        to.write(chunk)
      })
    })
    from.on('close', () => {
      this.sockets.delete(from)
      if (!this.isDead) later(() => to.end())
    })
  }
}
