import { crc32, deflateSync } from 'node:zlib'

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1')
const EIGHT_BIT_RGBA = Buffer.from([8, 6, 0, 0, 0])

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4)
  bytes.writeUInt32BE(value)
  return bytes
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data])
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))])
}

/** A square picture, from rows of red, green, blue and alpha bytes. */
export function encodePng(rows: number[][]): Buffer {
  const size = uint32(rows.length)
  const unfiltered = Buffer.concat(rows.map((row) => Buffer.from([0, ...row])))
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', Buffer.concat([size, size, EIGHT_BIT_RGBA])),
    chunk('IDAT', deflateSync(unfiltered)),
    chunk('IEND', Buffer.alloc(0)),
  ])
}
