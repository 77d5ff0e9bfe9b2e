import { gzipSync } from 'node:zlib'
import { expect, onTestFinished, test, vi } from 'vitest'
import { isWithin } from '#shared/engine/json-limits.ts'
import { decodeReplay } from '#shared/engine/replay-file.ts'

test('each limit is exact, and what is inside a string does not count', () => {
  const json = JSON.stringify([{ a: '[{\\"[{\\' }, []])
  const limits = { depth: 2, containers: 3, strings: 2 }
  expect(isWithin(limits, json)).toBe(true)
  for (const [key, limit] of Object.entries(limits))
    expect(isWithin({ ...limits, [key]: limit - 1 }, json)).toBe(false)
})

test.each([
  ['[', 10_000_000],
  ['{},', 3_000_000],
  ['"",', 3_000_000],
])('a small replay that unpacks to millions of %s is refused before it is parsed', (part, count) => {
  const file = gzipSync(`{"version":1,"boards":[${part.repeat(count)}0]}`)
  const parse = vi.spyOn(JSON, 'parse')
  onTestFinished(() => parse.mockRestore())
  expect(() => decodeReplay(file)).toThrow('far too many parts')
  expect(parse).not.toHaveBeenCalled()
})
