import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { JSONParser, TokenType } from '@streamparser/json'
import { MAX_BACKUP_BYTES } from '#shared/bridge.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { STORED_JSON_LIMITS } from '#shared/engine/json-limits.ts'

/** Small enough that parsing one does not hold up the page. */
const SLICE_BYTES = 500_000
/** Freeplay gives each replay a line, which starts like this. */
const REPLAY_LINE = /(?=\n {4}\{"id":"[\w-]+","recording":)/
/** A longer line is not waited for, and is parsed as it comes. */
const MAX_LINE_LENGTH = 5_000_000

const PROBLEMS = {
  'backup-too-large': `A backup can have ${MAX_BACKUP_BYTES} bytes besides its replays.`,
  'backup-foreign': 'This file is not a Freeplay backup.',
  'backup-damaged': 'This backup is damaged.',
  'backup-not-utf8': 'This is not a backup, or it must be saved as UTF-8.',
  'backup-newer': 'This backup is from a newer version of Freeplay.',
}

export function backupError(code: keyof typeof PROBLEMS): InputError {
  return new InputError(PROBLEMS[code], code)
}

/** Reads a backup as a stream, and holds no more of its replays than one slice of the file has. */
export class BackupReader {
  /** All but the replays, as far as it has been read. */
  readonly head = new Map<string, unknown>()
  /** Whether the file ends, or stops making sense, among its replays. What came before is still good. */
  isCutShort = false
  private readonly parser = new JSONParser({ paths: ['$.*', '$.replays.*'] })
  /** Each as JSON. */
  private readonly replays: string[] = []
  /** The start of a replay's line, whose end is in a later slice. */
  private unfinished = ''
  private depth = 0
  private key: unknown
  /** How much the head has cost so far, and the replay that is being read. */
  private readonly cost = { head: { bytes: 0, containers: 0 }, replay: { bytes: 0, containers: 0 } }

  constructor(private readonly file: Blob) {
    this.parser.onToken = ({ token, value }) => this.count(token, value)
    this.parser.onValue = ({ key, value, parent, stack }) => {
      if (stack.length === 1) this.head.set(String(key), value)
      else if (Array.isArray(parent)) {
        this.replays.push(JSON.stringify(parent.pop()))
        this.cost.replay = { bytes: 0, containers: 0 }
      }
    }
  }

  /** For each slice of the file, gives how far in it starts, from 0 to 1, and the replays that end in it. */
  async *slices(): AsyncGenerator<{ share: number; replays: string[] }> {
    let decoder: TextDecoder | undefined
    for (let start = 0; start < this.file.size && !this.isCutShort; start += SLICE_BYTES) {
      const bytes = new Uint8Array(await this.file.slice(start, start + SLICE_BYTES).arrayBuffer())
      decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true })
      let text: string
      try {
        text = decoder.decode(bytes, { stream: true })
      } catch {
        throw backupError('backup-not-utf8')
      }
      this.read(text, start + SLICE_BYTES >= this.file.size)
      yield { share: start / this.file.size, replays: this.replays.splice(0) }
    }
    if (!this.parser.isEnded) this.stop()
  }

  private get isInReplays(): boolean {
    return this.depth > 1 && this.key === 'replays'
  }

  private read(text: string, isLast: boolean): void {
    const pieces = (this.unfinished + text).split(REPLAY_LINE)
    const last = pieces.pop() ?? ''
    for (const piece of pieces) this.takeOrParse(piece)
    const waits = !isLast && last.length < MAX_LINE_LENGTH && last.search(REPLAY_LINE) === 0
    this.unfinished = waits ? last : ''
    if (!waits) this.parse(last)
  }

  /** A replay on a line of its own passes unparsed. That is ten times as fast, and damage in it costs no other replay. */
  private takeOrParse(piece: string): void {
    const isBetweenReplays = this.isInReplays && this.depth === 2 && !this.isCutShort
    const replay = isBetweenReplays && /^\n([^\n]+),\r?$/.exec(piece)?.[1]
    if (replay) this.replays.push(replay)
    else this.parse(piece)
  }

  private parse(text: string): void {
    if (this.isCutShort) return
    try {
      this.parser.write(text)
    } catch (error) {
      if (error instanceof InputError) throw error
      // UTF-16 with no byte order mark is full of zeros, from its first character on.
      if (this.key === undefined && text.slice(0, 2).includes('\0')) throw backupError('backup-not-utf8')
      this.stop()
    }
    const cost = this.cost[this.isInReplays ? 'replay' : 'head']
    if ((cost.bytes += text.length) > MAX_BACKUP_BYTES + SLICE_BYTES) throw backupError('backup-too-large')
  }

  private count(token: TokenType, value: unknown): void {
    if (this.depth === 1 && token === TokenType.STRING) this.key = value
    else if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) this.depth--
    else if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) {
      const cost = this.cost[this.isInReplays ? 'replay' : 'head']
      if (++this.depth > STORED_JSON_LIMITS.depth || ++cost.containers > STORED_JSON_LIMITS.containers)
        throw new RangeError('It has far too many parts.')
    }
  }

  private stop(): void {
    if (!this.isInReplays)
      throw backupError(this.key === undefined && this.depth !== 1 ? 'backup-foreign' : 'backup-damaged')
    this.isCutShort = true
  }
}
