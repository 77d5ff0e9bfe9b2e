import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { Gunzip, gzipSync, strToU8 } from 'fflate'
import { z, type ZodType } from 'zod'
import { InputError } from './input-error.ts'
import { isWithin } from './json-limits.ts'
import { MAX_TICKS, RECORDING_VERSION, recordingSchema, type Recording } from './recording.ts'

export const REPLAY_EXTENSION = '.replay'
export const MAX_REPLAY_BYTES = 10_000_000
const MAX_UNPACKED_BYTES = 20_000_000
export const MAX_REPLAY_TICKS = MAX_TICKS

/** No one part (the options, the seats, a board) comes near this, and a schema is slow on far more. */
const MAX_PART_LENGTH = 500_000
/** Nor does the number of boards come near this. */
const MAX_LIST_LENGTH = 100_000
/** Room for nearly 200 boards of 5,000 bricks. */
const JSON_LIMITS = { depth: 64, containers: 1_000_000, strings: 500_000 }
/** A slice unpacks to about 4 MB at most, so a zip bomb is noticed early. */
const SLICE_BYTES = 4096
const GZIP_TRAILER_BYTES = 8

const HEADLINES = {
  'replay-too-large': 'The replay is too large',
  'replay-too-long': 'The replay is too long',
  'replay-damaged': 'The replay is damaged',
  'replay-newer': 'The replay needs a newer Freeplay',
  'replay-unknown-game': 'The replay is of an unknown game',
}

/** The detail is for a terminal. The arcade says the code in the player's language, filled in with the values. */
export function replayError(
  code: keyof typeof HEADLINES,
  detail: string,
  values: InputError['values'] = {},
): InputError {
  return new InputError(`${HEADLINES[code]}: ${detail}`, code, { detail, ...values })
}

export function damagedReplay(
  cause: 'empty' | 'cut-short' | 'altered' | 'foreign' | 'not-utf8' | 'invalid' | 'unplayable',
  detail: string,
): InputError {
  return replayError('replay-damaged', detail, { cause })
}

export function checkReplaySize(byteCount: number): void {
  if (byteCount > MAX_REPLAY_BYTES)
    throw replayError('replay-too-large', `the file is over ${MAX_REPLAY_BYTES / 1e6} MB`)
}

/** Gzipped JSON. The same recording always gives the same bytes. */
export function encodeReplay(recording: Recording): Uint8Array<ArrayBuffer> {
  return new Uint8Array(gzipSync(strToU8(JSON.stringify(recording)), { level: 9, mtime: 0 }))
}

/** Reads a replay file, or the plain JSON that the data folder keeps. `checkRecording` comes next. */
export function decodeReplay(bytes: Uint8Array): Recording {
  checkReplaySize(bytes.length)
  if (bytes.length === 0) throw damagedReplay('empty', 'the file is empty')
  const isPacked = bytes[0] === 0x1f && bytes[1] === 0x8b
  return parseRecording(parseJson(textOf(isPacked ? unpack(bytes) : bytes)))
}

/** Checks one part of a recording against its schema. */
export function parsePart<Value>(schema: ZodType<Value>, value: unknown, name: string): Value {
  checkPartSize(value, name)
  return parse(schema, value, name)
}

function checkPartSize(value: unknown, name: string): void {
  let length = Infinity
  try {
    length = JSON.stringify(value ?? null).length
  } catch {
    // Nested too deeply to measure.
  }
  if (length > MAX_PART_LENGTH) throw damagedReplay('invalid', `${name}: far too large`)
}

function checkLength(list: unknown, name: string): void {
  if (Array.isArray(list) && list.length > MAX_LIST_LENGTH)
    throw damagedReplay('invalid', `${name}: far too large`)
}

function parse<Value>(schema: ZodType<Value>, value: unknown, name?: string): Value {
  const { data, error } = schema.safeParse(value)
  if (!error) return data
  const [issue] = error.issues
  const where = [name ?? [], issue?.path.map(String) ?? []].flat().join('.')
  throw damagedReplay('invalid', `${where}: ${issue?.message}`.slice(0, 300))
}

function unpack(bytes: Uint8Array): Uint8Array {
  const parts: Uint8Array[] = []
  let size = 0
  const stream = new Gunzip((part) => {
    parts.push(part)
    size += part.length
  })
  for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
    try {
      stream.push(bytes.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= bytes.length)
    } catch {
      throw damagedReplay('cut-short', 'it is cut short or cannot be unpacked')
    }
    if (size > MAX_UNPACKED_BYTES)
      throw replayError('replay-too-large', `it unpacks to over ${MAX_UNPACKED_BYTES / 1e6} MB`)
    // Unpacking slows down badly on a stream that yields next to nothing, and no packer writes one.
    if (start > 2 * size + 16 * SLICE_BYTES) throw damagedReplay('altered', 'it cannot be unpacked')
  }
  const content = new Uint8Array(size)
  parts.reduce((offset, part) => (content.set(part, offset), offset + part.length), 0)
  if (trailerOf(gzipSync(content, { level: 0 })) !== trailerOf(bytes))
    throw damagedReplay('altered', 'its checksum is wrong')
  return content
}

/** The checksum and the length. fflate writes them but does not check them. */
function trailerOf(packed: Uint8Array): string {
  return packed.subarray(-GZIP_TRAILER_BYTES).join()
}

function textOf(bytes: Uint8Array): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw damagedReplay('not-utf8', 'it is not a replay at all, or it is JSON that must be saved as UTF-8')
  }
}

function parseJson(text: string): unknown {
  if (!isWithin(JSON_LIMITS, text)) throw damagedReplay('invalid', 'it has far too many parts')
  try {
    return JSON.parse(text)
  } catch {
    if (/^\s*\{/.test(text) && text.trimEnd().endsWith('}'))
      throw damagedReplay('altered', 'it is not valid JSON')
    throw damagedReplay(
      /^\s*\{/.test(text) ? 'cut-short' : 'foreign',
      'it is cut short, or not a replay at all',
    )
  }
}

const headSchema = z.object({
  version: z.number(),
  ticks: z.unknown().optional(),
  seats: z.unknown().optional(),
  boards: z.unknown().optional(),
  actions: z.unknown().optional(),
  inputs: z.unknown().optional(),
})

function parseRecording(data: unknown): Recording {
  const head = headSchema.safeParse(data).data
  if (!head) throw damagedReplay('foreign', 'it is not a replay')
  if (head.version > RECORDING_VERSION)
    throw replayError('replay-newer', `its format is ${head.version}, and ours is ${RECORDING_VERSION}`)
  if (typeof head.ticks === 'number' && head.ticks > MAX_REPLAY_TICKS)
    throw replayError('replay-too-long', `it has ${head.ticks} ticks, and the limit is ${MAX_REPLAY_TICKS}`)
  checkPartSize(head.seats, 'seats')
  checkPartSize(head.actions, 'actions')
  checkLength(head.inputs, 'inputs')
  checkLength(head.boards, 'boards')
  return parse(recordingSchema, data)
}
