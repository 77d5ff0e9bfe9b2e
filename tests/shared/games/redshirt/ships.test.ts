import { expect, test } from 'vitest'
import { range, sum } from '#shared/engine/basics.ts'
import { deckSchema, layoutOf, type Deck } from '#shared/games/redshirt/deck.ts'
import { generateDeck } from '#shared/games/redshirt/ships/generated.ts'
import { difficultyOf, fixedDeck } from '#shared/games/redshirt/ships/index.ts'
import { floodFill } from '#shared/grid/distances.ts'
import { mirroredFaults } from '#tests/shared/maze/faults.ts'

function expectSound(deck: Deck) {
  const { map, start, bridge } = layoutOf(deck)
  expect(floodFill(map, start)).toEqual(map.openTiles)
  expect(mirroredFaults(map), deck.join('\n')).toEqual([])
  expect(bridge).toHaveLength(6)
  expect(deckSchema.parse(deck)).toEqual(deck)
}

test.each(range(9))('ship %d can all be reached, is mirrored, and has a tunnel and no dead end', (ship) => {
  expectSound(fixedDeck(ship))
})

test('generated ships are as sound, and follow from the seed and their number', () => {
  const decks = range(200).map((index) => generateDeck(Math.floor(index / 10), 1 + (index % 10)))
  decks.forEach(expectSound)
  expect(new Set(decks.map((deck) => deck.join())).size).toBe(200)
  expect(generateDeck(0, 1)).toEqual(decks[0])
})

test('Classic has its bridge in the middle, and a pill near each corner', () => {
  const { map, bridge, pills } = layoutOf(fixedDeck(0))
  expect(bridge.map((cell) => map.pointOf(cell).join())).toEqual([
    '8,9',
    '9,9',
    '10,9',
    '8,10',
    '9,10',
    '10,10',
  ])
  expect(pills.map((cell) => map.pointOf(cell).join())).toEqual(['1,2', '17,2', '1,19', '17,19'])
})

test.each([2, 3, 4, 5, 6, 7, 8])(
  'ship %d has faster enemies and a shorter flee than the one before',
  (ship) => {
    const [before, now] = [difficultyOf({ ship: ship - 1, kit: null }), difficultyOf({ ship, kit: null })]
    expect(sum(now.paces)).toBeLessThan(sum(before.paces))
    expect(new Set(now.paces).size).toBe(4)
    expect(now.fleeTicks).toBeLessThan(before.fleeTicks)
    expect(now.tacticians).toBeGreaterThanOrEqual(before.tacticians)
    expect(layoutOf(fixedDeck(ship)).pills.length).toBeLessThanOrEqual(
      layoutOf(fixedDeck(ship - 1)).pills.length,
    )
  },
)

test.each<[string, unknown]>([
  ['no rows', []],
  ['a short row', fixedDeck(0).with(3, 'XoX')],
  ['no start', fixedDeck(0).map((row) => row.replace('S', 'o'))],
  ['no bridge', fixedDeck(0).map((row) => row.replaceAll('B', 'o'))],
  ['a sealed cell', fixedDeck(0).with(12, `o${fixedDeck(0)[12]!.slice(1)}`)],
  ['no rows at all', 7],
])('a recorded deck with %s is refused', (_fault, deck) => {
  expect(deckSchema.safeParse(deck).success).toBe(false)
})
