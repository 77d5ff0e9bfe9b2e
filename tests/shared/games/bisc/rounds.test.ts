import { describe, expect, it } from 'vitest'
import { range } from '#shared/engine/basics.ts'
import { game } from '#shared/games/bisc/game.ts'
import { classic } from '#shared/games/bisc/modes.ts'
import type { Options } from '#shared/games/bisc/options.ts'
import type { State } from '#shared/games/bisc/state.ts'
import { startOf } from '#tests/shared/games/start.ts'
import { arena, play, tick } from './scenario.ts'

const begin = (options: Partial<Options> = {}, seed = 0) => startOf(game, options, seed)

function outcome(picture: string, options: Partial<Options>, ...routes: string[]) {
  const state = arena(picture, options)
  play(state, ...routes)
  const { status, winner } = classic.standing(state)
  return status === 'GAME_ALIVE' ? 'goes on' : winner
}

describe('the start', () => {
  it.each([20, 21, 40, 100])('is symmetrical and heads inward in an arena of %i', (size) => {
    for (const players of [2, 4]) {
      const state = begin({ size, players })
      const isHeld = state.owners.map((owner) => owner >= 0)
      expect(isHeld).toEqual(isHeld.toReversed())
      state.players.forEach((player, seat) => {
        expect(state.owners.filter((owner) => owner === seat)).toHaveLength(9)
        expect(player.heading).toBe(player.x < size / 2 ? 'RIGHT' : 'LEFT')
      })
    }
  })

  it('gives each of three seats each place in turn', () => {
    const places = range(3).map((seed) => begin({ players: 3 }, seed).players.map(({ x, y }) => `${x},${y}`))
    for (const seat of range(3))
      expect(new Set(places.map((round) => round[seat]))).toEqual(new Set(places[0]))
  })

  it.each([4, 8, 16])('counts down for three seconds, then moves %i cells a second', (speed) => {
    const state = begin({ speed })
    const second = Number(classic.pace(state.options))
    expect(tick(state, [], 3 * second)).toEqual([3, 2, 1, 0].map((seconds) => ({ type: 'count', seconds })))
    expect(state.players[0]!.x).toBe(10)
    tick(state, [], second)
    expect(state.players[0]!.x).toBe(10 + speed)
  })

  it('asks bots once a cell, and never in the countdown', () => {
    const state = begin()
    const asked = range(96 + 9).filter(() => {
      const { toAct } = classic.standing(state)
      tick(state)
      return toAct.length > 0
    })
    expect(asked).toEqual([96, 100, 104])
  })
})

describe('under the survivor rule', () => {
  const ONE_STEP = { timeLimit: 1, speed: 1 }

  it('the last one left wins, with however little land', () => {
    expect(outcome('Aaa ... B..', {}, 'U', 'R')).toBe(1)
  })

  it('the round goes on while two are left', () => {
    expect(outcome('A.. B.. C..', {}, 'U', 'R', 'R')).toBe('goes on')
  })

  it('most land wins among the last ones, when they go out together', () => {
    expect(outcome('Aaaa .... B... Cc..', {}, 'U.', 'UL', 'RD')).toBe(2)
  })

  it('most land wins among those left at the time limit', () => {
    expect(outcome('Aaaa Bb.. C...', ONE_STEP, 'U', 'R', 'R')).toBe(1)
  })

  it('equal scores draw', () => {
    expect(outcome('A.B', {}, 'R', 'L')).toBeNull()
    expect(outcome('A.. ... B..', ONE_STEP, 'R', 'R')).toBeNull()
  })

  it('a time limit of 0 is none', () => {
    expect(outcome('A.. ... B..', { timeLimit: 0 }, 'RR', 'RR')).toBe('goes on')
  })
})

describe('under the land rule', () => {
  const LAND = { winner: 'land' } as const
  const BEHIND = 'Aaa... ...... B.b.b.'

  it('the last one left wins at once if ahead', () => {
    expect(outcome('A.. ... Bb.', LAND, 'U', 'R')).toBe(1)
  })

  it('the last one left plays on while level, and wins on getting ahead', () => {
    expect(outcome(BEHIND, LAND, 'U', 'R')).toBe('goes on')
    expect(outcome(BEHIND, LAND, 'U.', 'RR')).toBe(1)
  })

  it('one who is out wins if the last one goes out or runs out of time behind them', () => {
    expect(outcome('Aaa ... B..', LAND, 'U.', 'RD')).toBe(0)
    expect(outcome('Aaa ... B..', { ...LAND, timeLimit: 1, speed: 2 }, 'U.', 'RR')).toBe(0)
  })
})

describe('a match', () => {
  /** The seats that are named drive into the border. */
  function playRound(state: State, ...losers: number[]) {
    const round = state.results.length
    const circling = ['DOWN', 'LEFT', 'UP', 'RIGHT'] as const
    while (state.results.length === round) {
      const circle = circling[state.steps % 4]!
      tick(state, [losers.includes(0) ? 'UP' : circle, losers.includes(1) ? 'DOWN' : circle])
    }
  }

  it('lasts until someone has won enough rounds, and draws count for nobody', () => {
    const state = begin({ firstTo: 3 })
    for (const losers of [[1], [0], [0, 1], [1], [0]]) playRound(state, ...losers)
    expect(classic.standing(state)).toMatchObject({ status: 'GAME_ALIVE', winner: null })
    playRound(state, 1)
    expect(state.results.map((result) => result.winner)).toEqual([0, 1, null, 0, 1, 0])
    expect(classic.standing(state)).toMatchObject({ status: 'GAME_OVER', winner: 0 })
  })

  it('starts each round afresh after a break', () => {
    const state = begin({ firstTo: 3 })
    playRound(state, 1)
    expect(tick(state, [], 4 * 32)).toEqual([{ type: 'round-start' }])
    expect(state).toEqual({ ...begin({ firstTo: 3 }), results: [{ winner: 0, scores: [9, 9] }] })
  })
})
