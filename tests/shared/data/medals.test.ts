import { expect, test } from 'vitest'
import { earnedBy, newAwards } from '#shared/data/awards.ts'
import { scoreLinesOn, settingOf } from '#shared/data/medals.ts'
import { scoresOf } from '#shared/data/results.ts'
import { scoreSchema, type Score } from '#shared/data/scores.ts'
import { nextAfter, nextMedal, standingOn } from '#shared/data/trophies.ts'
import { range } from '#shared/engine/basics.ts'
import { builtinSeat } from '#shared/engine/bots.ts'
import { noteFeats, startFeats } from '#shared/engine/feats.ts'
import { seatCount } from '#shared/engine/game.ts'
import { writeLeaderboard } from '#shared/engine/leaderboards.ts'
import { Run } from '#shared/engine/run.ts'
import { GAMES } from '#shared/games/index.ts'
import { scoreOf } from '#tests/electron/host-support/samples.ts'

const PERSON = { kind: 'person', name: 'An' } as const

/** With no rival, people take the other seats. */
function setUp(id: string, chosen: object, rival?: string) {
  const game = GAMES.find((each) => each.id === id)!
  const options = game.schemas.options.parse(chosen)
  const seats = range(seatCount(game, options)).map((seat) =>
    seat > 0 && rival ? builtinSeat(rival) : PERSON,
  )
  const placing = {
    game: id,
    board: writeLeaderboard(game, options, seats)!,
    ...settingOf(game, { options, seats }),
  }
  const scored = (result: Partial<Score>, runId = 'a') =>
    scoreOf(runId, { name: 'An', score: 0, level: 1, hasWon: false, ...placing, ...result })
  return { game, options, seats, placing, scored }
}

const WON = { hasWon: true }
const FAR = { level: 30, score: 300_000, earlyScore: 300_000 }

test.each([
  ['bisc', {}, 'gentle', { ...WON, score: 9900 }, 1],
  ['bisc', { firstTo: 3 }, undefined, WON, 1],
  ['bisc', { firstTo: 3 }, 'keen', WON, 2],
  ['bisc', { firstTo: 3, mode: 'turf' }, 'hard', WON, 3],
  ['bisc', { firstTo: 3 }, 'hard', {}, 0],
  ['bisc', {}, 'hard', WON, 1],
  ['bisc', { firstTo: 3, teams: true }, 'hard', WON, 1],
  ['pacman', { mode: 'versus' }, undefined, { ...WON, score: 9000 }, 1],
  ['pacman', { mode: 'versus' }, 'greedy', { ...WON, score: 9000 }, 3],
  ['bisc', { firstTo: 3, timeLimit: 5 }, 'hard', WON, 1],
  ['arkanoid', { mode: 'deluxe' }, undefined, { level: 2 }, 0],
  ['arkanoid', { mode: 'deluxe', difficulty: 'EASY' }, undefined, FAR, 1],
  ['arkanoid', { mode: 'deluxe' }, undefined, FAR, 2],
  ['arkanoid', { mode: 'deluxe', difficulty: 'HARD' }, undefined, FAR, 3],
  ['arkanoid', { mode: 'deluxe', difficulty: 'HARD' }, undefined, { ...FAR, earlyScore: 100_000 }, 2],
  ['arkanoid', { mode: 'deluxe', difficulty: 'HARD', world: 5 }, undefined, FAR, 1],
  ['redshirt', { mode: 'voyage', kit: true }, undefined, WON, 2],
  ['redshirt', { mode: 'voyage', kit: true, ship: 8 }, undefined, { ...WON, level: 8 }, 1],
])('%s with %j against %s: %j earns medal %i', (id, options, rival, result, level) => {
  expect(earnedBy(GAMES, [setUp(id, options, rival).scored(result)])[0]?.level ?? 0).toBe(level)
})

test("Horse Chess adds up each player's wins against bots", () => {
  const [bots, people] = ['classic', undefined].map((rival) => setUp('horsechess', { match: 'dash' }, rival))
  const wins = range(10).map((index) => bots!.scored(WON, `win${index}`))
  const others = [
    people!.scored(WON, 'people'),
    bots!.scored({}, 'lost'),
    bots!.scored({ ...WON, name: 'Minh' }),
  ]
  const awards = newAwards([], earnedBy(GAMES, [...others, ...wins]))
  expect(awards.map(({ level, scoreId }) => [level, scoreId])).toEqual([
    [2, wins[2]!.id],
    [3, wins[9]!.id],
  ])
  expect(earnedBy(GAMES, wins.slice(9), wins)).toMatchObject([{ level: 3 }])
  expect(earnedBy(GAMES, wins.slice(8, 9), wins.slice(0, 9))).toMatchObject([{ level: 2 }])
})

test.each([
  ['arkanoid', { mode: 'deluxe' }, undefined, ['silver', 'silver']],
  ['arkanoid', { mode: 'deluxe', difficulty: 'EASY' }, undefined, [undefined, undefined]],
  ['arkanoid', { mode: 'deluxe', world: 5 }, undefined, [undefined, undefined]],
  ['bisc', {}, 'gentle', [undefined, 'silver']],
])('after bronze, %s with %j against %s shows in play and at its end %j', (id, options, rival, shown) => {
  const { game, placing, scored } = setUp(id, options, rival)
  const awards = earnedBy(GAMES, [scored({ level: 3, hasWon: true })])
  const standing = standingOn(game, placing.board, { scores: [], awards })!
  expect([nextMedal, nextAfter].map((next) => next(game, standing, placing)?.medal)).toEqual(shown)
})

test('a late start has no line for a medal that it cannot earn', () => {
  const [usual, late] = [0, 5].map((ship) => setUp('redshirt', { mode: 'voyage', kit: true, ship }))
  expect(scoreLinesOn(usual!.game, usual!.placing.board)).toMatchObject([{ medal: 'gold' }])
  expect(scoreLinesOn(late!.game, late!.placing.board)).toEqual([])
})

test('a score keeps its terms, and what it was after 25 minutes', () => {
  const { game, options, seats } = setUp('arkanoid', { mode: 'deluxe', difficulty: 'HARD' })
  const run = new Run(game, { options, seats, seed: 1 })
  const feats = startFeats(run)
  for (const minutes of [24, 25, 26]) {
    run.tick = minutes * 60 * 60
    Object.assign(run.state as object, { score: minutes })
    noteFeats(feats, run, [{ type: 'wall' }])
  }
  const [score] = scoresOf(run, { runId: 'run', marks: {}, seconds: 1, date: '2026-03-01T10:00:00Z', feats })
  expect(scoreSchema.parse(score)).toMatchObject({
    score: 26,
    earlyScore: 25,
    terms: ['not-easy', 'all-on-hard'],
  })
})
