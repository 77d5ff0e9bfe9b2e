// Messages on standard input and output: a length of four bytes, a kind of one, and the content.
// The calls block, since there is nothing else to do and the event loop would cost more than a step.
import { readSync, writeSync } from 'node:fs'
import { codeOf } from '../services/error-code.ts'

export const KINDS = { binary: 0, json: 1, error: 2 } as const

const HEADER_BYTES = 5

export interface Message {
  kind: number
  content: Uint8Array
}

/** A pipe that does not block refuses instead, and is tried again. A closed one moves no bytes. */
function transfer(call: () => number): number {
  for (;;) {
    try {
      return call()
    } catch (error) {
      const code = codeOf(error)
      if (code === 'EOF' || code === 'EPIPE') return 0
      if (code !== 'EAGAIN') throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 0.1)
    }
  }
}

export class Pipe {
  private incoming = Buffer.alloc(4096)
  private outgoing = Buffer.alloc(0)

  /** Undefined once the other end has gone. The content is valid until the next call. */
  read(): Message | undefined {
    let end = HEADER_BYTES
    // The other end waits for each answer, so nothing of a later message can be here.
    for (let filled = 0; filled < end;) {
      const { incoming } = this
      const count = transfer(() => readSync(0, incoming, filled, incoming.length - filled, null))
      if (count === 0) return undefined
      filled += count
      if (filled >= HEADER_BYTES) end = HEADER_BYTES + incoming.readUInt32LE(0)
      if (end > incoming.length) this.incoming = Buffer.concat([incoming], end)
    }
    return { kind: this.incoming.readUInt8(4), content: this.incoming.subarray(HEADER_BYTES, end) }
  }

  write({ kind, content }: Message): void {
    const end = HEADER_BYTES + content.length
    if (end > this.outgoing.length) this.outgoing = Buffer.alloc(end)
    const { outgoing } = this
    outgoing.writeUInt32LE(content.length, 0)
    outgoing.writeUInt8(kind, 4)
    outgoing.set(content, HEADER_BYTES)
    for (let sent = 0, count = 1; sent < end && count > 0; sent += count)
      count = transfer(() => writeSync(1, outgoing, sent, end - sent))
  }
}
