/** Offsets in a file. */
export interface Span {
  start: number
  end: number
}

const KEY = 'replays'
/** Over a century of every daily challenge by four players. */
const MAX_REPLAYS = 1_000_000

/** Finds the entries of a backup's `replays` in a stream of bytes, without parsing them. */
export class ReplayFinder {
  readonly spans: Span[] = []
  /** Just inside the list's brackets. A file that is cut short in the list has no end. */
  listStart: number | undefined
  listEnd: number | undefined
  private offset = 0
  private depth = 0
  private isInString = false
  private isEscaped = false
  /** The start of the outer object's latest string. */
  private key = ''
  private entryStart: number | undefined
  private largestEntry = 0

  get hasTooMany(): boolean {
    return this.spans.length > MAX_REPLAYS
  }

  /** The size so far of the largest entry, or of all that is outside the list. */
  get largestPart(): number {
    const listed = (this.listEnd ?? this.offset) - (this.listStart ?? this.offset)
    return Math.max(this.offset - listed, this.largestEntry, this.offset - (this.entryStart ?? this.offset))
  }

  read(bytes: Uint8Array): void {
    for (let index = 0; index < bytes.length; index++, this.offset++) {
      const character = String.fromCharCode(bytes[index] ?? 0)
      if (this.isInString) this.readInString(character)
      else if (character > ' ') this.readOutsideString(character)
    }
  }

  private readInString(character: string): void {
    if (this.isEscaped) this.isEscaped = false
    else if (character === '\\') this.isEscaped = true
    else if (character === '"') this.isInString = false
    else if (this.depth === 1 && this.key.length <= KEY.length) this.key += character
  }

  private readOutsideString(character: string): void {
    if (this.depth === 2 && this.listStart !== undefined && this.listEnd === undefined) {
      if (character === ',' || character === ']') this.endEntry()
      else this.entryStart ??= this.offset
      if (character === ']') this.listEnd = this.offset
    }
    if (character === '"') {
      this.isInString = true
      if (this.depth === 1) this.key = ''
    } else if (character === '[' || character === '{') {
      if (++this.depth === 2 && character === '[' && this.key === KEY) this.listStart ??= this.offset + 1
    } else if (character === ']' || character === '}') this.depth--
  }

  private endEntry(): void {
    if (this.entryStart === undefined) return
    this.spans.push({ start: this.entryStart, end: this.offset })
    this.largestEntry = Math.max(this.largestEntry, this.offset - this.entryStart)
    this.entryStart = undefined
  }
}
