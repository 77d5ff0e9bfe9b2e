import { expect, test } from 'vitest'
import { decodeText } from '#shared/engine/decode-text.ts'
import { decodeReplay } from '#shared/engine/replay-file.ts'
import { ENCODINGS, recording } from '#tests/electron/host-support/samples.ts'

test.each(Object.entries(ENCODINGS))('a replay in %s keeps its names', (_name, encode) => {
  const named = { ...recording, seats: [{ kind: 'person', name: 'José' }] }
  expect(decodeReplay(encode(JSON.stringify(named)))).toEqual(named)
})

test('Windows-1252 is more than Latin-1', () => {
  expect(decodeText(Uint8Array.of(0x8a, 0x92, 0x80, 0xe9))).toBe('Š’€é')
})
