import { expect, it } from 'vitest'
import { standingOf } from '#renderer/screens/results/standing.ts'
import { entriesOn } from '#shared/data/ranking.ts'
import type { Score } from '#shared/data/scores.ts'
import { range } from '#shared/engine/basics.ts'
import { game } from '#shared/games/pacman/game.ts'
import { sampleScore } from '#tests/e2e/support/scores.ts'

/** The standing of An's new score among earlier ones. */
function after(earlier: Record<string, number | Partial<Score>>, changes: Partial<Score>) {
  const scores = Object.entries(earlier).map(([name, score], run) =>
    sampleScore(`old-${run}`, { name, ...(typeof score === 'number' ? { score } : score) }),
  )
  const own = sampleScore('new', { date: '2026-02-01T00:00:00Z', ...changes })
  const entries = entriesOn(game, [...scores, own], own)
  return standingOf(
    entries,
    entries.find(({ score }) => score === own)!,
  )
}

it.each([
  ['no points', 0, {}, false],
  ['a first score', 30, {}, false],
  ['the first points after none', 30, { Bo: 0 }, false],
  ['a tie', 500, { An: 100, Bo: 500 }, false],
  ['a better score', 510, { An: 100, Bo: 500 }, true],
  ['the best beside a typed seed', 510, { An: 100, Bo: { score: 900, hasTypedSeed: true } }, true],
])('knows whether %s is a record', (_, score, earlier, expected) => {
  expect(after(earlier, { score }).isRecord).toBe(expected)
})

it('says whom a new best has passed, and not those who were below already or are level', () => {
  const { rank, passed, earlier } = after(
    { Mum: 900, Dad: 600, Bo: 500, Cy: 400, AN: 300, Di: 100 },
    { score: 600 },
  )
  expect([rank, passed.map(({ score }) => score.name), earlier?.score.score]).toEqual([3, ['Bo', 'Cy'], 300])
})

it('gives no rank to a run under its player’s best, and shows it on the last line', () => {
  const { rank, passed, earlier, rows } = after({ An: 900, Bo: 100 }, { score: 500 })
  expect([rank, passed, earlier?.score.score]).toEqual([undefined, [], 900])
  expect(rows.map((row) => [row.rank, row.entry.score.score])).toEqual([
    [1, 900],
    [2, 100],
    [undefined, 500],
  ])
})

it('lets a slowed run pass nobody at full speed', () => {
  expect(after({ Bo: 100 }, { score: 900, slowedTo: 50 })).toMatchObject({
    rank: 2,
    passed: [],
    isRecord: false,
  })
})

it('shows a run below the top ten in place of the tenth', () => {
  const { rows } = after(Object.fromEntries(range(12).map((index) => [`P${index}`, 1000 + index])), {
    score: 5,
  })
  expect(rows.map(({ rank }) => rank)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 13])
})
