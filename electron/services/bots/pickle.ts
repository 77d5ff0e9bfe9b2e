// Writes JSON data in Python's pickle format, protocol 2. A pair of numbers becomes a tuple.

const OPCODE = {
  protocol: 0x80,
  stop: 0x2e,
  mark: 0x28,
  none: 0x4e,
  true: 0x88,
  false: 0x89,
  byte: 0x4b,
  int: 0x4a,
  long: 0x8a,
  float: 0x47,
  text: 0x58,
  pair: 0x86,
  list: 0x6c,
  dict: 0x64,
  remember: 0x72,
  recallByByte: 0x68,
  recall: 0x6a,
}

/** Two coordinates below this make one key of the memo. */
const COORDINATE_LIMIT = 2 ** 15
const MAX_MEMO_SIZE = 1_000_000

export class Pickler {
  private bytes = Buffer.allocUnsafe(4096)
  private length = 0
  private readonly memo: Map<string | number, number> | undefined

  /** With `sharesRepeats`, equal texts and positions are stored once, on disk and in Python's memory. */
  constructor({ sharesRepeats = false } = {}) {
    this.memo = sharesRepeats ? new Map() : undefined
  }

  get byteCount(): number {
    return this.length
  }

  /** Hands over what was written since the last call. Use it up before writing more. */
  take(): Buffer {
    const written = this.bytes.subarray(0, this.length)
    this.length = 0
    return written
  }

  start(): void {
    this.put(OPCODE.protocol)
    this.put(2)
  }

  stop(): void {
    this.put(OPCODE.stop)
  }

  /** Opens a list or a dict that is written piece by piece: its items, or its keys and values in turn. */
  open(): void {
    this.put(OPCODE.mark)
  }

  close(kind: 'list' | 'dict'): void {
    this.put(OPCODE[kind])
  }

  write(value: unknown): void {
    if (typeof value === 'number') this.writeNumber(value)
    else if (typeof value === 'string') this.writeText(value)
    else if (typeof value === 'boolean') this.put(value ? OPCODE.true : OPCODE.false)
    else if (Array.isArray(value)) this.writeArray(value)
    else if (typeof value === 'object' && value !== null) this.writeDict(value)
    else this.put(OPCODE.none)
  }

  private writeNumber(value: number): void {
    this.makeRoom(10)
    if ((value & 0xff) === value) {
      this.put(OPCODE.byte)
      this.put(value)
    } else if ((value | 0) === value) {
      this.putInt(OPCODE.int, value)
    } else if (Number.isSafeInteger(value)) {
      this.put(OPCODE.long)
      this.put(8)
      this.length = this.bytes.writeBigInt64LE(BigInt(value), this.length)
    } else {
      this.put(OPCODE.float)
      this.length = this.bytes.writeDoubleBE(value, this.length)
    }
  }

  private writeText(text: string): void {
    if (this.recall(text)) return
    this.makeRoom(5 + 3 * text.length)
    const size = this.encodeText(text, this.length + 5)
    this.putInt(OPCODE.text, size)
    this.length += size
    this.remember(text)
  }

  /** Keys and commands are short and ASCII, and copying them here costs far less than a native call. */
  private encodeText(text: string, offset: number): number {
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index)
      if (code > 0x7f) return this.bytes.write(text, offset)
      this.bytes[offset + index] = code
    }
    return text.length
  }

  private writeArray(items: readonly unknown[]): void {
    const [x, y] = items
    if (items.length === 2 && typeof x === 'number' && typeof y === 'number') return this.writePair(x, y)
    this.open()
    for (const item of items) this.write(item)
    this.close('list')
  }

  private writePair(x: number, y: number): void {
    const isPosition = (x & (COORDINATE_LIMIT - 1)) === x && (y & (COORDINATE_LIMIT - 1)) === y
    const key = x * COORDINATE_LIMIT + y
    if (isPosition && this.recall(key)) return
    this.writeNumber(x)
    this.writeNumber(y)
    this.put(OPCODE.pair)
    if (isPosition) this.remember(key)
  }

  private writeDict(dict: object): void {
    this.open()
    for (const key in dict) {
      const value = dict[key as keyof object] as unknown
      if (value === undefined) continue
      this.writeText(key)
      this.write(value)
    }
    this.close('dict')
  }

  private recall(key: string | number): boolean {
    const index = this.memo?.get(key)
    if (index === undefined) return false
    if (index > 0xff) {
      this.putInt(OPCODE.recall, index)
    } else {
      this.put(OPCODE.recallByByte)
      this.put(index)
    }
    return true
  }

  private remember(key: string | number): void {
    if (!this.memo || this.memo.size >= MAX_MEMO_SIZE) return
    this.putInt(OPCODE.remember, this.memo.size)
    this.memo.set(key, this.memo.size)
  }

  private put(byte: number): void {
    this.makeRoom(1)
    this.bytes[this.length++] = byte
  }

  private putInt(opcode: number, value: number): void {
    this.makeRoom(5)
    this.put(opcode)
    this.length = this.bytes.writeInt32LE(value, this.length)
  }

  private makeRoom(size: number): void {
    if (this.length + size <= this.bytes.length) return
    const larger = Buffer.allocUnsafe(2 * (this.length + size))
    this.bytes.copy(larger, 0, 0, this.length)
    this.bytes = larger
  }
}
