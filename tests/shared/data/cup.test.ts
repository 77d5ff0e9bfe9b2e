import fc from 'fast-check'
import { expect, test } from 'vitest'
import { earnedBy } from '#shared/data/awards.ts'
import {
  drawGames,
  nextInLine,
  praiseAll,
  resultsOf,
  roundOptions,
  seatsInRound,
  tableOf,
  withRenamed,
  type Cup,
} from '#shared/data/cup.ts'
import { scoresOf } from '#shared/data/results.ts'
import { range } from '#shared/engine/basics.ts'
import { playBots } from '#shared/engine/bots.ts'
import { seatCount } from '#shared/engine/game.ts'
import { modeOf } from '#shared/engine/mode.ts'
import { Run } from '#shared/engine/run.ts'
import { game as bisc } from '#shared/games/bisc/game.ts'
import { GAMES } from '#shared/games/index.ts'

const IDS = GAMES.map(({ id }) => id)

/** Each round is its scores by name. */
function cupOf(...rounds: Record<string, number>[]): Cup {
  const played = rounds.map((byName, index) => {
    const seats = Object.keys(byName).map((name) => ({ kind: 'person' as const, name }))
    const standing = { status: 'GAME_OVER' as const, scores: Object.values(byName), winner: null, toAct: [] }
    return { runId: `run-${index}`, results: resultsOf({ standing, setup: { options: {}, seed: 1, seats } }) }
  })
  return { id: 'cup', games: IDS, rounds: played }
}

const summary = (cup: Cup) => tableOf(cup).map(({ place, name, points }) => `${place} ${name} ${points}`)

test('the rounds are Versus, two races, Dash and Turf, for two to four', () => {
  for (const count of [2, 3, 4]) {
    const all = GAMES.map((game) => ({ game, options: roundOptions(game, count) }))
    expect(all.map(({ game, options }) => modeOf(game, options).id).join()).toBe(
      'versus,voyage-race,deluxe-race,dash,turf',
    )
    expect(all.map(({ game, options }) => seatCount(game, options))).toEqual(IDS.map(() => count))
  }
})

test('a cup has each game once, in many orders, and never ends on Dash', () => {
  const orders = range(200).map((seed) => drawGames(GAMES, seed))
  for (const order of orders) expect(order.toSorted()).toEqual(IDS.toSorted())
  expect(new Set(orders.map((order) => order.at(-1)))).toEqual(
    new Set(IDS.filter((id) => id !== 'horsechess')),
  )
})

test('places earn 4, 3, 2 and 1, a tie shares its place, and the last round counts double', () => {
  expect(summary(cupOf({ An: 5, Bo: 9, Chi: 5, Duc: 0 }))).toEqual(['1 Bo 4', '2 An 3', '2 Chi 3', '4 Duc 1'])
  const [an, bo] = [
    { An: 1, Bo: 0 },
    { An: 0, Bo: 1 },
  ]
  expect(summary(cupOf(an, an, an, bo, bo))).toEqual(['1 An 21', '1 Bo 21'])
})

test('points stay with somebody who leaves, joins late or is renamed', () => {
  const cup = cupOf({ An: 2, Bo: 1 }, { an: 1, Chi: 2 })
  expect(summary(cup)).toEqual(['1 an 7', '2 Chi 4', '3 Bo 3'])
  expect(summary(withRenamed(cup, 'AN', 'Mum'))[0]).toBe('1 Mum 7')
})

test('with more than four, all play equally often', () => {
  for (const count of range(13).slice(5)) {
    const people = range(count).map((index) => ({ name: `P${index}` }))
    const rounds: Record<string, number>[] = []
    for (const _ of IDS) {
      const seated = nextInLine(cupOf(...rounds), people).slice(0, seatsInRound(cupOf(...rounds), people))
      rounds.push(Object.fromEntries(seated.map(({ name }) => [name, 0])))
    }
    const played = people.map(({ name }) => rounds.filter((round) => name in round).length)
    expect(played).toEqual(people.map(() => Math.floor(20 / count)))
  }
})

test('a latecomer empties no seats among four, or when it is too late to catch up', () => {
  const people = ['An', 'Bo', 'Chi', 'Duc', 'Em'].map((name) => ({ name }))
  expect(seatsInRound(cupOf({ An: 1, Bo: 2, Chi: 3 }), people.slice(0, 4))).toBe(4)
  expect(seatsInRound(cupOf(...range(4).map(() => ({ An: 1, Bo: 2, Chi: 3, Duc: 4 }))), people)).toBe(4)
})

test('a seat in which a bot stood in comes last', () => {
  const seats = ['An', 'Bo', 'Chi'].map((name) => ({ kind: 'person' as const, name }))
  const standing = { status: 'GAME_OVER' as const, scores: [9, 5, 7], winner: 0, toAct: [] }
  const results = resultsOf({ standing, setup: { options: {}, seed: 1, seats } }, [0])
  expect(results.map(({ place }) => place)).toEqual([3, 2, 1])
})

test('everybody is praised, and only for what happened', () => {
  const round = fc.record(
    { An: fc.nat(9), Bo: fc.nat(9), Chi: fc.nat(9), Duc: fc.nat(9) },
    { requiredKeys: ['An', 'Bo'] },
  )
  const property = fc.property(fc.array(round, { minLength: 5, maxLength: 5 }), (rounds) => {
    const cup = cupOf(...(rounds as Record<string, number>[]))
    const praises = praiseAll(cup)
    expect(praises).toHaveLength(tableOf(cup).length)
    for (const [index, { results }] of tableOf(cup).entries()) {
      const praise = praises[index]!
      const places = results.flatMap((result) => result?.place ?? [])
      if (praise.kind === 'sweep') expect(Math.max(...places)).toBe(1)
      if (praise.kind === 'wins') expect(places.filter((place) => place === 1)).toHaveLength(praise.count)
      if (!('round' in praise)) continue
      const { place } = results[praise.round]!
      expect(place).toBe(
        { win: 1, second: 2, third: 3, close: Math.max(2, place), fought: place }[praise.kind],
      )
    }
  })
  fc.assert(property, { seed: 1 })
})

test('a win that help decided counts for tonight, and for no leaderboard or medal', () => {
  const played = playBots(bisc, { options: { mode: 'turf', timeLimit: 20 }, seed: 1, bots: ['hard', 'easy'] })
  const loser = 1 - played.standing.winner!
  const seats = range(2).map((seat) => ({
    kind: 'person' as const,
    name: `P${seat}`,
    ...(seat === loser && { help: 100 }),
  }))
  const run = Run.from(bisc, { ...played.recording(), seats })
  run.playBackTo(Infinity)
  const scores = scoresOf(run, { runId: 'run', marks: { cupRound: 'any' }, seconds: 1, date: '' })
  expect(scores.map(({ hasWon }) => hasWon)).toEqual([loser === 0, loser === 1])
  expect(scores.map(({ board }) => board)).toEqual([null, null])
  expect(earnedBy([bisc], scores)).toEqual([])
  expect(resultsOf(run)[loser]).toMatchObject({ place: 1, score: 100 * run.standing.scores[loser]! })
})
