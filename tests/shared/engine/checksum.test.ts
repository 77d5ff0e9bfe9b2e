import fc from 'fast-check'
import { expect, it } from 'vitest'
import { checksum } from '#shared/engine/checksum.ts'

it('is the same after a trip through JSON, and in any order of keys', () => {
  const state = { b: [1, -0, undefined, { c: undefined, d: 2 ** 40 }], a: 'text', e: null }
  expect(checksum(JSON.parse(JSON.stringify(state)))).toBe(checksum(state))
  expect(checksum({ e: state.e, a: state.a, b: state.b })).toBe(checksum(state))
})

it('tells apart states that differ a little', () => {
  const states = [
    [0, 1],
    [1, 0],
    [[0], 1],
    [[0, 1]],
    [0, 1, 0],
    ['0', 1],
    [false, 1],
    [null, 1],
    { a: 1 },
    { b: 1 },
    { a: { b: 1 } },
    { a: {}, b: 1 },
    2 ** 32,
    2 ** 33,
    0.5,
    {},
    [],
  ]
  expect(new Set(states.map(checksum)).size).toBe(states.length)
  const change = fc.tuple(fc.array(fc.integer(), { minLength: 1 }), fc.nat(), fc.nat(31))
  const property = fc.property(change, ([numbers, place, bit]) => {
    const index = place % numbers.length
    expect(checksum(numbers.with(index, numbers[index]! ^ (1 << bit)))).not.toBe(checksum(numbers))
  })
  fc.assert(property, { seed: 1 })
})
