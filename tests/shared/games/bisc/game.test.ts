import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { range } from '#shared/engine/basics.ts'
import { builtinSeat } from '#shared/engine/bots.ts'
import { readLeaderboard, writeLeaderboard } from '#shared/engine/leaderboards.ts'
import { recordingSchema } from '#shared/engine/recording.ts'
import { Run } from '#shared/engine/run.ts'
import type { Seat } from '#shared/engine/seat.ts'
import { game } from '#shared/games/bisc/game.ts'
import { classic } from '#shared/games/bisc/modes.ts'
import type { Options } from '#shared/games/bisc/options.ts'
import { arena, play, played, tick } from './scenario.ts'

const person: Seat = { kind: 'person', name: 'An' }

describe('options', () => {
  it.each([
    { size: 19 },
    { size: 101 },
    { players: 1 },
    { players: 5 },
    { speed: 0 },
    { timeLimit: -1 },
    { firstTo: 2 },
  ])('refuse %o', (options) => expect(game.schemas.options.safeParse(options).success).toBe(false))

  it('of the daily challenge are playable, and vary', () => {
    const days = range(20).map((seed) => game.schemas.options.parse(game.daily(seed)))
    expect(new Set(days.map((day) => JSON.stringify(day))).size).toBeGreaterThan(5)
  })
})

describe('the leaderboard', () => {
  it.each<[Partial<Options>, Seat[], string | undefined]>([
    [{}, [person, builtinSeat('easy')], '40-easy'],
    [{ size: 100 }, [builtinSeat('hard'), person, builtinSeat('normal')], '100-hard'],
    [{ firstTo: 3 }, [person, person], '40-people'],
    [
      { speed: 4, timeLimit: 0, winner: 'land' },
      [person, builtinSeat('normal')],
      '40-normal-speed4-time0-land',
    ],
    [{ mode: 'turf', timeLimit: 120, winner: 'land' }, [person, builtinSeat('gentle')], '40-gentle-turf'],
    [{ mode: 'turf', arena: 'fort', timeLimit: 180 }, [person, person], '40-people-time180-turf-fort'],
    [{ teams: true }, [person, ...['hard', 'easy', 'keen'].map(builtinSeat)], '40-keen-teams-hard'],
    [{ teams: true, arena: 'generated' }, [person, person, person, person], '40-people-generated-teams'],
    [{}, [builtinSeat('easy'), builtinSeat('hard')], undefined],
    [{}, [person, { kind: 'outside', name: 'bot.py' }], undefined],
  ])('for %o and %j is %s', (options, seats, board) => {
    const chosen = game.schemas.options.parse({ players: seats.length, ...options })
    expect(writeLeaderboard(game, chosen, seats)).toBe(board)
    const { players: _, firstTo: _rounds, ...kept } = chosen
    expect(readLeaderboard(game, board ?? 'daily')?.division ?? {}).toMatchObject(board ? kept : {})
  })

  it('takes the winner’s share in hundredths of a percent, and nothing from a loser', () => {
    const state = played('A... .... Bbb.', 'U', 'R')
    expect([0, 1].map((seat) => classic.ranking!.score!(state, seat))).toEqual([undefined, 1875])
  })

  it('takes the mean of the rounds won in a match', () => {
    const state = arena('A... .... Bbb.', { firstTo: 3 })
    state.results = [
      { winner: 1, scores: [1, 4] },
      { winner: 0, scores: [9, 1] },
      { winner: 1, scores: [1, 5] },
    ]
    play(state, 'U', 'R')
    expect(classic.ranking!.score!(state, 1)).toBe(2500)
  })
})

it('shows a bot the arena, but not a turn that a rival has yet to take', () => {
  const state = played('A.. ... Bb.', 'R', 'R')
  const seen = classic.scene(state, 1)
  expect(seen).toEqual({
    seat: 1,
    size: 3,
    round: 1,
    step: 1,
    steps_left: 1439,
    winner_rule: 'survivor',
    land: ['0..', '...', '11.'],
    players: [
      { position: [1, 0], direction: 'RIGHT', trail: [[1, 0]], score: 1, out: null, rounds_won: 0 },
      { position: [1, 2], direction: 'RIGHT', trail: [], score: 2, out: null, rounds_won: 0 },
    ],
  })
  state.tick++
  tick(state, ['DOWN'])
  expect(state.players[0]!.turns).toHaveLength(1)
  expect(classic.scene(state, 1)).toEqual(seen)
})

function replayed(fixture: string) {
  const file = new URL(`../../../fixtures/bisc/${fixture}.json`, import.meta.url)
  const run = Run.from(game, recordingSchema.parse(JSON.parse(readFileSync(file, 'utf8'))))
  run.playBackTo(run.length)
  expect(run.isOver).toBe(true)
  return run.state.results
}

it('plays a recorded match to the same end as when it was recorded', () => {
  expect(replayed('match')).toEqual([
    { winner: 2, scores: [119, 141, 170] },
    { winner: 2, scores: [65, 97, 193] },
    { winner: 2, scores: [87, 91, 174] },
  ])
})

it('plays recorded rounds of Turf and of teams to the same ends', () => {
  expect(replayed('turf')).toEqual([{ winner: 2, scores: [195, 139, 214, 196] }])
  expect(replayed('teams')).toEqual([{ winner: 0, scores: [297, 209, 0, 208] }])
})
