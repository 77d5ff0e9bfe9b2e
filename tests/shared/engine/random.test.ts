import { expect, it } from 'vitest'
import { range } from '#shared/engine/basics.ts'
import { deriveSeed, randomInt, seedRandom, shuffled } from '#shared/engine/random.ts'

const draw = (random: ReturnType<typeof seedRandom>, count: number) =>
  range(count).map(() => randomInt(random, 0, 999))

it('draws the numbers that stored runs rely on', () => {
  expect(draw(seedRandom(1), 6)).toMatchInlineSnapshot(`
    [
      441,
      189,
      671,
      104,
      423,
      945,
    ]
  `)
  expect(deriveSeed(2 ** 32 - 1, 7)).toMatchInlineSnapshot(`1077450649`)
})

it('goes on the same way after a trip through JSON', () => {
  const random = seedRandom(5)
  draw(random, 10)
  const copy = JSON.parse(JSON.stringify(random))
  expect(draw(copy, 20)).toEqual(draw(random, 20))
})

it('gives neighbouring seeds unrelated first numbers', () => {
  const counts = [0, 0, 0, 0, 0, 0]
  for (const seed of range(6000)) counts[randomInt(seedRandom(seed), 0, 5)]!++
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(120)
})

it('shuffles into every order', () => {
  const random = seedRandom(9)
  expect(new Set(range(200).map(() => shuffled(random, ['a', 'b', 'c']).join(''))).size).toBe(6)
})
