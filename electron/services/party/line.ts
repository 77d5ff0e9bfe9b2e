import type { WebSocket } from 'ws'
import {
  BEAT_MS,
  MISSED_BEATS,
  readGuestMessage,
  type GuestMessage,
  type HostMessage,
  type Refusal,
} from '#shared/party/protocol.ts'
import { Allowance } from './allowance.ts'

/** Room for the keyframe of the largest level file, twice. */
export const MAX_QUEUED_BYTES = 4_000_000
const MESSAGES = { burst: 400, perSecond: 150 }
/** A `sync` request counts as this many messages, since its answer is a whole state. */
export const SYNC_COST = 50
const GOODBYE_MS = 500

function newAllowance(): Allowance {
  return new Allowance(MESSAGES.burst, MESSAGES.perSecond)
}

/** One guest's WebSocket. It is closed if it exceeds a limit, and no other guest is affected. */
export class Line {
  onMessage: (message: GuestMessage) => void = () => {}
  onClose: () => void = () => {}
  /** The rate limit. A guest's is carried over when they reconnect. */
  allowance = newAllowance()
  private isOpen = true
  private missedBeats = 0
  private hasSpoken = false
  private readonly beating = setInterval(() => this.beat(), BEAT_MS)

  constructor(
    private readonly socket: WebSocket,
    readonly address: string,
  ) {
    socket.on('message', (data: Buffer, isBinary) => this.hear(isBinary ? undefined : data.toString()))
    socket.on('ping', () => this.charge(1))
    socket.on('pong', () => this.charge(1))
    socket.on('error', () => this.cut())
    socket.on('close', () => this.cut())
  }

  send(message: HostMessage): void {
    this.sendText(JSON.stringify(message))
  }

  sendText(text: string): void {
    if (!this.isOpen) return
    if (this.socket.bufferedAmount > MAX_QUEUED_BYTES) return this.cut()
    this.hasSpoken = true
    this.socket.send(text)
  }

  /** Says why, and hangs up. */
  refuse(why: Refusal): void {
    this.send({ type: 'refused', why })
    this.end()
    this.socket.close()
    setTimeout(() => this.socket.terminate(), GOODBYE_MS).unref()
  }

  cut(): void {
    this.socket.terminate()
    this.end()
  }

  private end(): void {
    if (!this.isOpen) return
    this.isOpen = false
    clearInterval(this.beating)
    this.onClose()
  }

  private hear(text: string | undefined): void {
    const message = text === undefined ? undefined : readGuestMessage(text)
    if (!message) return this.cut()
    this.charge(message.type === 'sync' ? SYNC_COST : 1)
    if (this.isOpen) this.onMessage(message)
  }

  private charge(cost: number): void {
    this.missedBeats = 0
    if (!this.allowance.spend(cost)) this.cut()
  }

  /** Beats are counted rather than timed, so that a stall of this process cuts nobody. */
  private beat(): void {
    if (++this.missedBeats > MISSED_BEATS) return this.cut()
    this.socket.ping()
    // A page cannot see pings, so an empty list of steps tells it that the connection is alive.
    if (!this.hasSpoken) this.send([])
    this.hasSpoken = false
  }
}
