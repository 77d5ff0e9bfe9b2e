import { describe, expect, it } from 'vitest'
import { scoresAsCsv } from '#shared/data/csv.ts'
import { dailyChallenge, dailyStreak, localDate, streakLoss } from '#shared/data/daily.ts'
import { bestsAmong, entriesOn, rankScores, topRunIds } from '#shared/data/ranking.ts'
import type { Score } from '#shared/data/scores.ts'
import { figuresOf, rivalriesOf, tallyOf, timePlayed } from '#shared/data/statistics.ts'
import { range } from '#shared/engine/basics.ts'
import { findGame, GAMES } from '#shared/games/index.ts'

let count = 0
const score = (fields: Partial<Score>): Score => ({
  id: `s${++count}`,
  runId: `r${count}`,
  game: 'game',
  board: 'classic',
  name: 'A',
  score: 0,
  hasWon: false,
  seconds: 10,
  seed: 1,
  date: '2026-01-01T00:00:00Z',
  ...fields,
})
const ranked = (scores: Score[]) =>
  Object.fromEntries(
    [...rankScores(scores, 'game', [])].map(([table, rows]) => [
      table,
      rows.map((row) => row.name + row.score),
    ]),
  )

describe('ranking', () => {
  it('puts the best first, and the earlier of equals ahead', () => {
    const later = score({ name: 'B', score: 5, date: '2026-01-01T03:00:00+02:00' })
    expect(ranked([later, score({ score: 5 }), score({ score: 9 }), score({ score: -2 })])).toEqual({
      classic: ['A9', 'A5', 'B5', 'A-2'],
    })
  })

  it('ranks slowed runs and typed seeds apart, and leaves out other games and losses', () => {
    const scores = [
      score({ score: 1 }),
      score({ score: 2, slowedTo: 50 }),
      score({ score: 3, hasTypedSeed: true }),
      score({ score: 4, game: 'other' }),
      score({ score: 5, board: null }),
    ]
    expect(ranked(scores)).toEqual({ classic: ['A1'], 'classic+slowed': ['A2'], 'classic+seeded': ['A3'] })
  })

  it('keeps the best of each name on a day', () => {
    const daily = '2026-03-01'
    const scores = [
      score({ daily, score: 1 }),
      score({ daily, name: 'a', score: 7 }),
      score({ daily, name: 'B', score: 3 }),
    ]
    expect(ranked(scores)).toEqual({ 'daily:2026-03-01': ['a7', 'B3'] })
  })

  it('keeps the replays of the ten best on each table', () => {
    const scores = [...range(12).map((points) => score({ score: points })), score({ board: 'other' })]
    expect(topRunIds(scores, 'game', [])).toEqual(new Set(scores.slice(2).map(({ runId }) => runId)))
  })
})

describe("the arcade's lists", () => {
  const deluxe = (fields: Partial<Score>) => score({ game: 'arkanoid', board: 'deluxe-normal', ...fields })
  const entries = (scores: Score[]) => entriesOn(findGame('arkanoid')!, scores, scores[0]!)
  const bests = (scores: Score[]) =>
    bestsAmong(entries(scores)).map(
      (entry) => entry.makers.map(({ name }) => name).join('&') + entry.score.score,
    )

  it("show each player's best once, however many runs one of them has", () => {
    const scores = [
      ...range(12).map((points) => deluxe({ score: 100 + points })),
      deluxe({ name: 'B', score: 5 }),
    ]
    expect([bests([...scores, deluxe({ name: 'a' })]), entries(scores).length]).toEqual([['A111', 'B5'], 13])
  })

  it('put a slowed best below the others, and leave it out if its player has done better at full speed', () => {
    const slowed = [deluxe({ name: 'C', score: 900, slowedTo: 50 }), deluxe({ score: 20, slowedTo: 80 })]
    expect(bests([...slowed, deluxe({ score: 30 }), deluxe({ name: 'B', score: 10 })])).toEqual([
      'A30',
      'B10',
      'C900',
    ])
  })

  it('have a pair on one line, which counts once in the average', () => {
    const pair = (runId: string, names: string, points: number) =>
      Array.from(names, (name) => deluxe({ board: 'deluxe-pair-normal', runId, name, score: points }))
    const scores = [...pair('one', 'AB', 90), ...pair('two', 'BA', 60), ...pair('three', 'AC', 30)]
    expect(bests(scores)).toEqual(['A&B90', 'A&C30'])
    expect([entries(scores).length, figuresOf(entries(scores)).mean]).toEqual([3, 60])
  })

  it("keep another mode's points out of the best and the average", () => {
    const scores = [
      deluxe({ score: 10 }),
      deluxe({ score: 20 }),
      deluxe({ board: 'endless-normal', score: 900 }),
    ]
    expect(figuresOf(entries(scores))).toMatchObject({ best: 20, mean: 15 })
  })
})

it.each([
  ['voyage-kit-instinct', ['won', 'lost']],
  ['classic-instinct', ['lost', 'won']],
])('on %s a won run and a higher lost one rank as %j', (board, order) => {
  const game = GAMES.find(({ id }) => id === 'redshirt')!
  const [lost, won] = [false, true].map((hasWon) =>
    score({ game: game.id, board, hasWon, score: hasWon ? 30_000 : 35_000, runId: hasWon ? 'won' : 'lost' }),
  )
  const entries = entriesOn(game, [lost!, won!], { board })
  expect(entries.map((entry) => entry.score.runId)).toEqual(order)
  expect(bestsAmong(entries)).toEqual(entries.slice(0, 1))
  expect(
    rankScores([lost!, won!], game.id, GAMES)
      .get(board)!
      .map(({ runId }) => runId),
  ).toEqual(order)
})

describe('the daily challenge', () => {
  it('gives the Redshirt his kit', () => {
    const redshirt = GAMES.find(({ id }) => id === 'redshirt')!
    expect(redshirt.daily(1)).toMatchObject({ mode: 'deep-space', kit: true })
  })

  const person = { kind: 'person', name: 'A' } as const

  it('follows from the game and the date alone', () => {
    const seeds = GAMES.flatMap((game) =>
      ['2026-12-24', '2026-12-25'].map((date) => dailyChallenge(game, date, person).seed),
    )
    expect(new Set(seeds).size).toBe(2 * GAMES.length)
    expect(dailyChallenge(GAMES[0]!, '2026-12-25', person).seed).toMatchInlineSnapshot(`626261975`)
  })

  it('goes by the local date', () => {
    expect(localDate(new Date(2026, 0, 1, 0, 5))).toBe('2026-01-01')
    expect(localDate(new Date(2026, 0, 1, 23, 55))).toBe('2026-01-01')
  })

  it('counts a streak over the turn of a month, and keeps it until today is over', () => {
    const scores = ['2026-02-25', '2026-02-27', '2026-02-28', '2026-03-01'].map((daily) => score({ daily }))
    expect(['2026-03-01', '2026-03-02', '2026-03-03'].map((today) => dailyStreak(scores, today))).toEqual([
      3, 3, 0,
    ])
  })

  it("knows when a deletion cuts one name's streak, though another played that day", () => {
    const daily = '2026-03-01'
    const [alone, spare] = [score({ daily, name: 'A' }), score({ daily, name: 'B' })]
    const scores = [alone, spare, score({ daily, name: 'b', game: 'other' })]
    expect(streakLoss([alone], scores, daily)).toEqual({ name: 'A', before: 1, after: 0 })
    expect(streakLoss([spare], scores, daily)).toBeUndefined()
  })
})

it('counts a match once in the statistics, and wins by name', () => {
  const scores = [
    score({ runId: 'match', name: 'A', score: 10, hasWon: true, level: 2 }),
    score({ runId: 'match', name: 'B', board: null }),
    score({ name: 'a', score: 20, level: 4 }),
  ]
  expect(timePlayed(scores)).toEqual({ runs: 2, seconds: 20 })
  expect(tallyOf(scores)).toEqual([
    { name: 'A', runs: 2, wins: 1 },
    { name: 'B', runs: 1, wins: 0 },
  ])
})

it('counts who has beaten whom, and nothing for partners or where a bot won', () => {
  const match = (runId: string, winners: string) =>
    Array.from('ABC', (name) => score({ runId, name, hasWon: winners.includes(name) }))
  const scores = [...match('one', 'A'), ...match('two', 'AB'), ...match('three', 'C'), ...match('four', '')]
  expect(rivalriesOf(scores, 'a')).toEqual([
    { name: 'C', wins: 2, losses: 1 },
    { name: 'B', wins: 1, losses: 0 },
  ])
})

describe('CSV', () => {
  const row = (fields: Partial<Score>) => scoresAsCsv([score(fields)]).split('\r\n')[1]

  it('has a byte order mark, a header, and numbers as numbers', () => {
    expect(scoresAsCsv([]).startsWith('\ufeffgame,board,name,score,')).toBe(true)
    expect(row({ name: 'Việt, "V"', score: -4 })).toBe(
      '"game","classic","Việt, ""V""",-4,,false,10,"2026-01-01T00:00:00Z",1,,100,false',
    )
  })

  it.each(['=1+1', '+A1', '-2', '@SUM(A1)', '\t=1', '007', '1/2', '1e5', 'TRUE', 'Mar 1', '#N/A'])(
    'keeps the name %j text',
    (name) => {
      expect(row({ name })).toContain(`"'${name}"`)
    },
  )

  it.each(['March 2026', 'dec-25', 'Sept1', 'May 1, 26', 'Tháng 3'])(
    'keeps %j from becoming a date',
    (name) => {
      expect(row({ name })).toContain(`"'${name}"`)
    },
  )

  it.each(['Player 1', 'Anna2', 'Mario 64', 'Julia7', 'May'])('writes %j as typed', (name) => {
    expect(row({ name })).toContain(`"${name}"`)
  })
})
