import type { ServerResponse } from 'node:http'
import type { BridgeEvent } from '#shared/bridge.ts'
import { SAFETY_HEADERS } from '../services/pages.ts'

/** A tab that returns within this time was only reloading. */
const RELOAD_MS = 3000

interface TabListener {
  /** The playing tab has gone, or a newer one has come. */
  onChange(): void
  onAllClosed(): void
}

/** Knows which tab is the newest, and holds its stream of events. */
export class Tabs {
  private readonly seen = new Set<string>()
  private newest: string | undefined
  private stream: ServerResponse | undefined
  private closing: NodeJS.Timeout | undefined

  constructor(private readonly listener: TabListener) {}

  /** Whether this tab is the one that plays. A tab that is heard from for the first time takes over. */
  admit(tab: string): boolean {
    if (!this.seen.has(tab)) {
      this.seen.add(tab)
      this.newest = tab
      this.emit({ name: 'superseded', data: null })
      this.endStream()
      clearTimeout(this.closing)
      this.listener.onChange()
    }
    return tab === this.newest
  }

  get isOpen(): boolean {
    return this.stream !== undefined
  }

  attach(tab: string, stream: ServerResponse): void {
    stream.writeHead(200, {
      ...SAFETY_HEADERS,
      'Content-Type': 'text/event-stream',
      'Cache-Control': 'no-store',
    })
    if (!this.admit(tab)) return void stream.end(frame({ name: 'superseded', data: null }))
    clearTimeout(this.closing)
    this.stream = stream
    stream.write(': open\n\n')
    stream.on('close', () => {
      if (this.stream !== stream) return
      this.stream = undefined
      this.listener.onChange()
      this.closing = setTimeout(() => this.listener.onAllClosed(), RELOAD_MS).unref()
    })
  }

  endStream(): void {
    this.stream?.end()
    this.stream = undefined
  }

  reload(): void {
    this.stream?.write('event: reload\ndata: now\n\n')
  }

  emit(event: BridgeEvent): void {
    this.stream?.write(frame(event))
  }
}

const frame = (event: BridgeEvent): string => `data: ${JSON.stringify(event)}\n\n`
