import { expect, it } from 'vitest'
import { betterTry, entrantsOf, isRecord, topWith } from '#renderer/screens/results/standing.ts'
import { withRanks } from '#shared/data/ranking.ts'
import type { Score } from '#shared/data/scores.ts'
import { range } from '#shared/engine/basics.ts'
import { sampleScore } from '#tests/e2e/support/scores.ts'

const earlier = (...points: number[]) => points.map((score, run) => sampleScore(`old-${run}`, { score }))

it.each([
  ['no points', 0, [], false],
  ['a first score', 30, [], false],
  ['the first points after none', 30, [0], false],
  ['a tie', 500, [100, 500], false],
  ['a better score', 510, [100, 500], true],
])('knows whether %s is a record', (_, points, before, expected) => {
  const score = sampleScore('new', { score: points })
  expect(isRecord(score, [...earlier(...before), score])).toBe(expected)
})

it('takes no record from another leaderboard, or from the same match', () => {
  const score = sampleScore('new', { score: 900 })
  const others: Score[] = [
    sampleScore('old', { hasTypedSeed: true }),
    sampleScore('old', { game: 'bisc' }),
    sampleScore('new', { id: 'new-1' }),
  ]
  expect(isRecord(score, [score, ...others])).toBe(false)
})

it('finds the better try that stands, whatever the case of its name', () => {
  const best = sampleScore('best', { name: 'AN', score: 900 })
  expect(betterTry(sampleScore('new', { name: 'An' }), [best])).toBe(best)
  expect(betterTry(best, [best])).toBeUndefined()
})

it.each([{ feats: ['snip'] }, { daily: '2026-12-25' }])('asks who has an unranked score with %j', (marks) => {
  const score = sampleScore('run', { board: null, ...marks })
  expect(entrantsOf([score], 'run', [{ kind: 'person', name: '' }]).entrants).toEqual([{ seat: 0, score }])
})

it('gives each seat its score’s name, and counts only ranked people as entrants', () => {
  const winner = sampleScore('run', { id: 'run-2', name: 'Châu' })
  const scores = [sampleScore('run', { name: 'An', board: null }), winner, sampleScore('other')]
  const { seats, entrants } = entrantsOf(scores, 'run', [
    { kind: 'person', name: 'Player 1' },
    { kind: 'builtin', name: 'Bot 2' },
    { kind: 'person', name: 'Player 3' },
  ])
  expect(seats.map(({ name }) => name)).toEqual(['An', 'Bot 2', 'Châu'])
  expect(entrants).toEqual([{ seat: 2, score: winner }])
})

it('gives partners one rank, and the earlier of other equals the better', () => {
  const pair = [0, 1].map((seat) => ({ ...sampleScore('pair', { score: 500 }), id: `pair-${seat}` }))
  expect(withRanks([...pair, ...earlier(500, 500)]).map(({ rank }) => rank)).toEqual([1, 1, 3, 4])
})

it.each([
  [0, [1, 1, 3, 4, 5, 6, 7, 8, 9, 10]],
  [9, [1, 2, 3, 4, 5, 6, 7, 8, 10, 10]],
  [12, [1, 2, 3, 4, 5, 6, 7, 8, 13, 13]],
])('shows both partners in the results below %i others', (above, ranks) => {
  const pair = [0, 1].map((seat) => sampleScore('pair', { id: `pair-${seat}` }))
  const rows = withRanks(earlier(...range(12)).toSpliced(above, 0, ...pair))
  expect(topWith(rows, 'pair').map(({ rank }) => rank)).toEqual(ranks)
})
