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
  private filled = 0
  private taken = 0

  /** The mark goes before and after each answer, so that Python can tell it from what others print. */
  constructor(private readonly mark: Buffer) {}

  /** Undefined once the other end has gone. The content is valid until the next call. */
  read(): Message | undefined {
    // After a Ctrl+C, Python sends its next message without waiting for an answer.
    if (this.filled > this.taken) this.incoming.copyWithin(0, this.taken, this.filled)
    this.filled -= this.taken
    for (;;) {
      const end = HEADER_BYTES + (this.filled < HEADER_BYTES ? 0 : this.incoming.readUInt32LE(0))
      if (end > this.incoming.length) this.incoming = Buffer.concat([this.incoming], end)
      const { incoming, filled } = this
      if (filled >= end) {
        this.taken = end
        return { kind: incoming.readUInt8(4), content: incoming.subarray(HEADER_BYTES, end) }
      }
      const count = transfer(() => readSync(0, incoming, filled, incoming.length - filled, null))
      if (count === 0) return undefined
      this.filled += count
    }
  }

  write({ kind, content }: Message): void {
    const { mark } = this
    const end = 2 * mark.length + HEADER_BYTES + content.length
    if (end > this.outgoing.length) this.outgoing = Buffer.alloc(end)
    const { outgoing } = this
    outgoing.set(mark)
    outgoing.writeUInt32LE(content.length, mark.length)
    outgoing.writeUInt8(kind, mark.length + 4)
    outgoing.set(content, mark.length + HEADER_BYTES)
    outgoing.set(mark, end - mark.length)
    for (let sent = 0, count = 1; sent < end && count > 0; sent += count)
      count = transfer(() => writeSync(1, outgoing, sent, end - sent))
  }
}
