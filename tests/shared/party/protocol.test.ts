import fc from 'fast-check'
import { expect, test } from 'vitest'
import { MAX_MESSAGE_BYTES, readGuestMessage, type GuestMessage } from '#shared/party/protocol.ts'

const SAMPLES: GuestMessage[] = [
  { type: 'join', key: 'CFH234', name: 'Hương' },
  { type: 'join', key: 'CFH234', name: 'Hương', credential: 'abc' },
  { type: 'return', credential: 'abc' },
  { type: 'leave' },
  { type: 'press', control: 'UP' },
  { type: 'release', control: 'UP' },
  { type: 'point', x: 0.25 },
  { type: 'point', x: null },
  { type: 'move', action: 'ROLL', tick: 7 },
  { type: 'pause' },
  { type: 'resume' },
  { type: 'sync' },
]

test('every message of the protocol is read as it was sent', () => {
  for (const message of SAMPLES) expect(readGuestMessage(JSON.stringify(message))).toEqual(message)
})

test.each([
  'null',
  '[]',
  '['.repeat(MAX_MESSAGE_BYTES),
  '{"type":"constructor"}',
  '{"type":"point","x":1e999}',
  '{"type":"move","action":"ROLL","tick":-1}',
  '{"type":"move","action":"ROLL","tick":1,"seat":0}',
  `{"type":"sync"}${' '.repeat(MAX_MESSAGE_BYTES)}`,
])('%.40s is refused', (text) => {
  expect(readGuestMessage(text)).toBeUndefined()
})

const sample = fc.constantFrom(...SAMPLES)
const key = fc.constantFrom(...new Set(SAMPLES.flatMap(Object.keys)), '__proto__', 'seat')
const withOddValue = fc
  .tuple(sample, key, fc.jsonValue())
  .map(([message, name, value]) => JSON.stringify({ ...message, [name]: value }))
const spliced = fc
  .tuple(sample, fc.nat(50), fc.nat(3), fc.string({ unit: 'binary', maxLength: 3 }))
  .map(([message, start, length, inserted]) => {
    const text = JSON.stringify(message)
    return text.slice(0, start) + inserted + text.slice(start + length)
  })

test('whatever the reader is given, it gives nothing, or a small message in the shape of a known one', () => {
  const shapeOf = (message: object) =>
    Object.entries(message)
      .map(([name, value]) => `${name}: ${name === 'type' ? value : typeof value}`)
      .sort()
      .join()
  const shapes = new Set(SAMPLES.map(shapeOf))
  const isSound = (text: string) => {
    const message = readGuestMessage(text)
    if (!message) return true
    const isPlain = Object.getPrototypeOf(message) === Object.prototype
    return isPlain && shapes.has(shapeOf(message)) && JSON.stringify(message).length <= MAX_MESSAGE_BYTES
  }
  const texts = fc.oneof(fc.string({ unit: 'binary' }), fc.json(), withOddValue, spliced)
  expect(fc.check(fc.property(texts, isSound), { numRuns: 5000, seed: 20 }).counterexample).toBeNull()
})
