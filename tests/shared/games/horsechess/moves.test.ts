import { describe, expect, test } from 'vitest'
import { ARRIVAL, NEST } from '#shared/games/horsechess/board.ts'
import { forcedMove } from '#shared/games/horsechess/forced.ts'
import { judge, stuckHorses } from '#shared/games/horsechess/moves.ts'
import { movesOf, play, position, step } from './scenario.ts'

// Yellow's place 0 is blue's place 12; blue's place 0 is red's place 12.

describe('leaving the nest', () => {
  test('takes a 6 on one die, and the player picks the horse', () => {
    const state = position({ blue: [] }, [2, 6])
    expect(movesOf(state)).toEqual(['SECOND_1', 'SECOND_2', 'SECOND_3', 'SECOND_4'])
    play(state, 'SECOND_3')
    expect(state.places[0]).toEqual([NEST, NEST, 0, NEST])
    expect(movesOf(state)).toEqual(['FIRST_3'])
  })

  test('is not done by a sum of 6', () => {
    expect(judge(position({ blue: [] }, [2, 4]), 0, 'SUM')).toEqual({ reason: 'needsToLeave' })
  })

  test('waits while an own horse is on the start square', () => {
    expect(judge(position({ blue: [0] }, [6, 1]), 1, 'FIRST')).toEqual({
      reason: 'blocked',
      by: { seat: 0, horse: 0 },
    })
  })

  test('captures an opponent on the start square', () => {
    const state = position({ blue: [], red: [NEST, 12] }, [6, 1])
    play(state, 'FIRST_1')
    expect(state.places[1]).toEqual([NEST, NEST, NEST, NEST])
    expect(state.scores).toEqual([2, -2])
  })
})

describe('the track', () => {
  test('a horse moves by the first die, the second or their sum', () => {
    const landings = (['FIRST_1', 'SECOND_1', 'SUM_1'] as const).map((action) => {
      const state = position({ blue: [10] }, [2, 5])
      play(state, action)
      return [state.places[0]![0], state.seat]
    })
    expect(landings).toEqual([
      [12, 0],
      [15, 0],
      [17, 1],
    ])
  })

  test('the other die may move another horse, and there is no sum any more', () => {
    const state = position({ blue: [10, 30] }, [2, 5])
    play(state, 'FIRST_1')
    expect(movesOf(state)).toEqual(['SECOND_1', 'SECOND_2'])
  })

  test('the other die is judged on the new position', () => {
    const state = position({ blue: [10, 11] }, [2, 5])
    expect(movesOf(state)).not.toContain('FIRST_1')
    play(state, 'SECOND_2')
    expect(movesOf(state)).toContain('FIRST_1')
  })

  test('no horse passes another, and the nearest is the one that blocks', () => {
    const state = position({ blue: [10, 14], yellow: [1] }, [5, 2])
    expect(judge(state, 0, 'FIRST')).toEqual({ reason: 'blocked', by: { seat: 1, horse: 0 } })
    expect(judge(position({ blue: [10, 14] }, [5, 2]), 0, 'SUM')).toEqual({
      reason: 'blocked',
      by: { seat: 0, horse: 1 },
    })
  })

  test('no horse lands on its own colour', () => {
    expect(movesOf(position({ blue: [10, 14] }, [4, 4]))).toEqual(['FIRST_2', 'SECOND_2', 'SUM_2'])
  })

  test('blocking and capture work where the track closes', () => {
    const state = position({ red: [10], blue: [1] }, [3, 4])
    expect(movesOf(state)).toEqual(['FIRST_1'])
    expect(judge(state, 0, 'FIRST')).toMatchObject({ victim: { seat: 1, horse: 0 } })
  })

  test('horses in a nest or a home are in nobody’s way', () => {
    expect(movesOf(position({ blue: [9], yellow: [step(1), step(2)] }, [3, 4]))).toEqual([
      'FIRST_1',
      'SECOND_1',
      'SUM_1',
    ])
  })

  test('the arrival is reached exactly, also by a sum, and never passed', () => {
    expect(judge(position({ blue: [40] }, [3, 4]), 0, 'SUM')).toMatchObject({ to: ARRIVAL })
    expect(judge(position({ blue: [44] }, [3, 4]), 0, 'SECOND')).toEqual({
      reason: 'overshoots',
      squaresLeft: 3,
    })
  })
})

describe('capture', () => {
  test('by the first die, followed by the second', () => {
    const state = position({ blue: [10], yellow: [NEST, NEST, 1] }, [3, 4])
    expect(movesOf(state)).toEqual(['FIRST_1'])
    expect(play(state, 'FIRST_1').at(-1)).toEqual({
      type: 'captured',
      seat: 0,
      horse: 0,
      victim: { seat: 1, horse: 2 },
      from: 1,
    })
    play(state, 'SECOND_1')
    expect(state).toMatchObject({ seat: 1, scores: [2, -2] })
    expect(state.places).toEqual([
      [17, NEST, NEST, NEST],
      [NEST, NEST, NEST, NEST],
    ])
  })

  test('by the sum', () => {
    const state = position({ blue: [10], yellow: [5, 20] }, [3, 4])
    play(state, 'SUM_1')
    expect(state.places[1]).toEqual([NEST, 20, NEST, NEST])
    expect(state).toMatchObject({ seat: 1, scores: [2, -2] })
  })

  test('twice in one turn, and neither an arrival nor a start square is safe', () => {
    const state = position({ blue: [8], yellow: [ARRIVAL, 0] }, [3, 1])
    play(state, 'FIRST_1', 'SECOND_1')
    expect(state.scores).toEqual([4, -4])
  })
})

describe('home', () => {
  test('one die enters on its step, for that many points', () => {
    const state = position({ blue: [ARRIVAL] }, [5, 2])
    play(state, 'FIRST_1')
    expect([state.places[0]![0], state.scores[0]]).toEqual([step(5), 5])
  })

  test('entering needs every step up to its own empty', () => {
    expect(movesOf(position({ blue: [ARRIVAL, step(3)] }, [3, 5]))).toEqual([])
    expect(movesOf(position({ blue: [ARRIVAL, step(3)] }, [2, 5]))).toEqual(['FIRST_1'])
  })

  test('a horse climbs one step by that step’s number, for one point', () => {
    const state = position({ blue: [step(3)] }, [5, 4])
    expect(judge(state, 0, 'FIRST')).toEqual({ reason: 'needsToClimb', pips: 4 })
    play(state, 'SECOND_1', 'FIRST_1')
    expect([state.places[0]![0], state.scores[0]]).toEqual([step(5), 2])
  })

  test('a horse does not climb onto another, or past the top', () => {
    const state = position({ blue: [step(3), step(4), step(6)] }, [4, 1])
    expect(judge(state, 0, 'FIRST')).toEqual({ reason: 'blocked', by: { seat: 0, horse: 1 } })
    expect(judge(state, 2, 'FIRST')).toEqual({ reason: 'settled' })
  })

  test('sums neither enter nor climb', () => {
    const state = position({ blue: [ARRIVAL, step(3)] }, [1, 3])
    expect(judge(state, 0, 'SUM')).toEqual({ reason: 'needsOneDie' })
    expect(judge(state, 1, 'SUM')).toEqual({ reason: 'needsToClimb', pips: 4 })
  })
})

describe('stuck horses', () => {
  test('each give the reason that holds for the whole roll', () => {
    const state = position({ blue: [10, 45, step(3)], yellow: [0] }, [5, 3])
    expect(stuckHorses(state)).toEqual([
      { horse: 0, reason: 'blocked', by: { seat: 1, horse: 0 } },
      { horse: 1, reason: 'overshoots', squaresLeft: 2 },
      { horse: 2, reason: 'needsToClimb', pips: 4 },
      { horse: 3, reason: 'needsToLeave' },
    ])
  })

  test('that rolled what they need name the horse in their way', () => {
    const state = position({ blue: [0, step(3), step(4)], red: [13] }, [4, 6])
    expect(stuckHorses(state).map((stuck) => 'by' in stuck && stuck.by.horse)).toEqual([0, 2, false, 0])
  })

  test('leave out those that can move, and may be asked about one die', () => {
    const state = position({ blue: [44, 45] }, [2, 5])
    expect(stuckHorses(state).map(({ horse }) => horse)).toEqual([0, 2, 3])
    expect(stuckHorses(state, ['SECOND'])).toHaveLength(4)
  })
})

describe('a forced move', () => {
  test('is one where every way ends alike', () => {
    expect(forcedMove(position({ blue: [10] }, [2, 5]))).toMatchObject({ use: 'SUM', to: 17 })
    expect(forcedMove(position({ blue: [] }, [2, 6]))).toMatchObject({ use: 'SECOND', to: 0 })
  })

  test('is never a real choice', () => {
    expect(forcedMove(position({ blue: [10, 30] }, [2, 5]))).toBeUndefined()
    expect(forcedMove(position({ blue: [ARRIVAL] }, [3, 6]))).toBeUndefined()
    expect(forcedMove(position({ blue: [43] }, [2, 3]))).toBeUndefined()
  })
})
