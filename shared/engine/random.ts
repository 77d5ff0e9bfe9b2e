import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'
import { at, range } from './basics.ts'

/** A generator's state as plain data, so that a game's state can hold it. Drawing a number changes it. */
export interface Random {
  words: readonly number[]
}

export const MAX_SEED = 2 ** 32 - 1
export const KEY_WORDS = 4

/** A new seed from a seed and a purpose (a level, a seat). Neighbouring inputs give unrelated results. */
export function deriveSeed(seed: number, purpose: number): number {
  let mixed = (Math.imul(seed, 0x2c1b3c6d) + Math.imul(purpose + 1, 0x9e3779b9)) | 0
  mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b)
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35)
  return (mixed ^ (mixed >>> 16)) >>> 0
}

/** A key has a number for each of the generator's words, and so makes its whole state unguessable. */
export function seedRandom(seed: number, key: readonly number[] = []): Random {
  return { words: range(KEY_WORDS).map((word) => deriveSeed(seed, word) ^ (key[word] ?? 0)) }
}

/** An integer from `min` to `max`, both included. */
export function randomInt(random: Random, min: number, max: number): number {
  const generator = xoroshiro128plusFromState(random.words)
  const value = uniformInt(generator, min, max)
  random.words = generator.getState()
  return value
}

export function chance(random: Random, percent: number): boolean {
  return randomInt(random, 0, 99) < percent
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return at(items, randomInt(random, 0, items.length - 1))
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const result = [...items]
  for (let last = result.length - 1; last > 0; last--) {
    const other = randomInt(random, 0, last)
    ;[result[last], result[other]] = [at(result, other), at(result, last)]
  }
  return result
}
