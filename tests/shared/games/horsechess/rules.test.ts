import { describe, expect, test } from 'vitest'
import { writeLeaderboard } from '#shared/engine/leaderboards.ts'
import { ARRIVAL, NEST } from '#shared/games/horsechess/board.ts'
import { game, MATCHES } from '#shared/games/horsechess/game.ts'
import { standard } from '#shared/games/horsechess/modes.ts'
import { judge } from '#shared/games/horsechess/moves.ts'
import type { Options } from '#shared/games/horsechess/options.ts'
import {
  HOUSE_RULES,
  changedRules,
  rulesOf,
  switched,
  type ChosenRules,
} from '#shared/games/horsechess/rules.ts'
import { ranksOf } from '#shared/games/horsechess/scoring.ts'
import { movesOf, newMatch, play, position, roll, step } from './scenario.ts'

describe('Family', () => {
  test.each([
    [3, 3],
    [1, 6],
    [6, 1],
  ])('%i and %i bring a horse out, with both dice, and earn another roll', (...dice) => {
    const state = position({ blue: [] }, undefined, { match: 'family' })
    roll(state, ...dice)
    expect(judge(state, 0, 'FIRST')).toEqual({ reason: 'needsBothDice' })
    expect(play(state, 'SUM_2').at(-1)).toEqual({ type: 'earnedRoll', seat: 0 })
    expect(state).toMatchObject({ seat: 0, phase: 'roll' })
    expect(state.places[0]).toEqual([NEST, 0, NEST, NEST])
  })

  test('a lone 6 does neither', () => {
    const state = position({ blue: [] }, undefined, { match: 'family' })
    expect(roll(state, 6, 2).at(-1)).toMatchObject({ type: 'droppedDice' })
    expect(state.seat).toBe(1)
  })

  test('half of a pair brings no horse out', () => {
    const state = position({ blue: [10] }, [6, 6], { match: 'family' })
    play(state, 'FIRST_1')
    expect(movesOf(state)).toEqual(['SECOND_1'])
  })
})

test.each([1, 2, 3, 4, 5, 6])('One die: a %i leaves and rolls again only if it is a 1 or a 6', (die) => {
  const isLucky = die === 1 || die === 6
  const state = position({ blue: [10] }, undefined, { match: 'one-die', horses: 2 })
  roll(state, die)
  expect(movesOf(state)).toEqual(isLucky ? ['FIRST_1', 'FIRST_2'] : ['FIRST_1'])
  play(state, 'FIRST_1')
  expect(state).toMatchObject({ phase: 'roll', seat: isLucky ? 0 : 1 })
})

describe('Dash', () => {
  test('starts with two horses each, one of them on the track', () => {
    expect(newMatch({ match: 'dash', players: 2 }).places).toEqual([
      [0, NEST],
      [0, NEST],
    ])
  })

  test('a horse stops on its arrival, any die takes it to the highest free step, and two win', () => {
    const state = position({ blue: [45, step(6)] }, [6, 1], { match: 'dash' })
    play(state, 'FIRST_1')
    expect(state.places[0]![0]).toBe(ARRIVAL)
    expect(play(state, 'SECOND_1')).toMatchObject([{ to: step(5) }, { type: 'won' }])
  })
})

describe('a capture that must be taken', () => {
  const options = { mustCapture: true }

  test('is the only move, and the other horses say so', () => {
    const state = position({ blue: [10, 30], yellow: [1] }, [3, 4], options)
    expect(movesOf(state)).toEqual(['FIRST_1'])
    expect(judge(state, 1, 'SECOND')).toEqual({ reason: 'mustCapture' })
  })

  test('leaves the choice free when there is none', () => {
    expect(movesOf(position({ blue: [10] }, [3, 4], options))).toEqual(['FIRST_1', 'SECOND_1', 'SUM_1'])
  })
})

test('with fewer horses, the goal is the highest steps', () => {
  const state = position({ blue: [ARRIVAL, step(6)] }, [4, 5], { horses: 2 })
  play(state, 'FIRST_1')
  expect(state.phase).toBe('move')
  play(state, 'SECOND_1')
  expect(state.phase).toBe('over')
})

test('with one die, a rule that asks for a pair becomes one that a die can meet', () => {
  expect(newMatch({ match: 'family', dice: 1 }).rules).toMatchObject({
    leave: 'one-or-six',
    again: 'one-or-six',
  })
  expect(newMatch({ doubles: true, dice: 1 }).rules.again).toBe('six')
})

test.each(MATCHES)(
  'each press of a switch changes the rules of $id, and a full round leaves no trace',
  ({ preset }) => {
    for (const key of HOUSE_RULES) {
      let chosen: ChosenRules = { doubles: false }
      const seen = new Set()
      do {
        expect(seen).not.toContain(rulesOf(preset, chosen)[key])
        seen.add(rulesOf(preset, chosen)[key])
        chosen = { ...chosen, ...switched(preset, chosen, key) }
      } while (changedRules(preset, chosen).length > 0)
      expect(seen.size).toBeGreaterThan(1)
      expect(chosen).toEqual({ doubles: false })
    }
  },
)

describe('places', () => {
  test('the others play on without the winner, whose horses leave the track, until one is left', () => {
    const horses = { blue: [ARRIVAL, step(6), 20], yellow: [5], green: [ARRIVAL, step(6)] }
    const state = position(horses, [1, 2], { match: 'quick', playOn: true })
    expect(play(state, 'FIRST_1').at(-1)).toEqual({ type: 'won', seat: 0 })
    expect(state.places[0]![2]).toBe(NEST)
    expect(standard.standing(state)).toMatchObject({ status: 'GAME_ALIVE', toAct: [1] })
    roll(state, 1, 2)
    play(state, 'SUM_1')
    roll(state, 1, 2)
    expect(play(state, 'FIRST_1').at(-1)).toEqual({ type: 'placed', seat: 2, rank: 2 })
    expect(standard.standing(state)).toMatchObject({ status: 'GAME_OVER', winner: 0 })
    expect(ranksOf(state)).toEqual([1, 3, 2])
  })

  test('without playing on, horses in the goal count first, then distance, and equals share a place', () => {
    const horses = { blue: [ARRIVAL, step(6)], yellow: [40, 30], green: [step(1)], red: [30, 40] }
    const state = position(horses, [1, 2], { match: 'quick' })
    play(state, 'FIRST_1')
    expect(ranksOf(state)).toEqual([1, 3, 2, 3])
  })
})

test.each<[Partial<Options>, string | undefined]>([
  [{ match: 'family' }, 'family'],
  [{ match: 'one-die' }, 'one-die'],
  [{ match: 'dash', horses: 2 }, 'dash'],
  [{ match: 'quick', again: 'doubles' }, 'quick-doubles'],
  [{ match: 'family', doubles: true }, 'family'],
  [{ match: 'dash', doubles: true }, undefined],
  [{ doubles: true, playOn: true }, undefined],
  [{ horses: 3 }, undefined],
])('%o ranks on %s', (options, board) => {
  expect(writeLeaderboard(game, game.schemas.options.parse(options), [])).toBe(board)
})
