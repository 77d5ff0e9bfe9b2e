import { describe, expect, test } from 'vitest'
import { range } from '#shared/engine/basics.ts'
import { playBots } from '#shared/engine/bots.ts'
import { ARRIVAL } from '#shared/games/horsechess/board.ts'
import { game } from '#shared/games/horsechess/game.ts'
import { standard } from '#shared/games/horsechess/modes.ts'
import type { State } from '#shared/games/horsechess/state.ts'
import { play, position, step } from './scenario.ts'

const choice = (bot: string, state: State) => standard.bots[bot]!.create(0, 1).act(state)

describe('classic', () => {
  test.each([
    [
      'enters at 3 to 6 before it captures',
      position({ blue: [10, ARRIVAL], yellow: [2] }, [4, 1]),
      'FIRST_2',
    ],
    ['enters with the higher die', position({ blue: [ARRIVAL] }, [3, 5]), 'SECOND_1'],
    ['captures before it reaches the arrival', position({ blue: [45, 10], yellow: [1] }, [2, 3]), 'SECOND_2'],
    ['reaches the arrival before it moves off the start', position({ blue: [0, 42] }, [2, 3]), 'SUM_2'],
    ['enters at 1 or 2 before it moves off the start', position({ blue: [0, ARRIVAL] }, [1, 2]), 'SECOND_2'],
    ['moves off the start before it climbs', position({ blue: [step(3), 0] }, [4, 1]), 'FIRST_2'],
    ['leaves the nest before it climbs', position({ blue: [step(5)] }, [1, 6]), 'SECOND_2'],
    ['climbs before it runs', position({ blue: [10, step(3)] }, [1, 4]), 'SECOND_2'],
    [
      'runs with the horse nearest its arrival, by the first die',
      position({ blue: [10, 30] }, [1, 4]),
      'FIRST_2',
    ],
  ])('%s', (_, state, action) => expect(choice('classic', state)).toBe(action))
})

describe('expert', () => {
  function playTurn(state: State) {
    while (state.phase === 'move') play(state, choice('expert', state))
    return state
  }

  test('finds the order of the dice that enters home', () => {
    expect(playTurn(position({ blue: [45, 10] }, [5, 2])).places[0]![0]).toBe(step(5))
  })

  test('takes a win', () => {
    expect(
      playTurn(position({ blue: [46, step(6), 10], yellow: [0] }, [2, 1], { match: 'quick' })).phase,
    ).toBe('over')
  })

  test('keeps a horse from stopping in front of a full nest', () => {
    expect(playTurn(position({ blue: [33, 2], red: [] }, [1, 2])).places[0]![0]).toBeLessThan(36)
  })

  test('neither looks at the dice to come nor changes the state', () => {
    const state = position({ blue: [10, 30], green: [3] }, [6, 2])
    const before = structuredClone(state)
    const blind = Object.defineProperty({ ...state }, 'random', { get: () => expect.unreachable() })
    expect(choice('expert', blind)).toBe(choice('expert', state))
    expect(state).toEqual(before)
  })
})

// A small sample of what the benchmark measures.
test.each([
  ['classic', 'random', 0.55],
  ['expert', 'classic', 0.3],
])('%s beats three %s', (bot, rival, share) => {
  const wins = range(150).filter(
    (seed) => playBots(game, { seed, bots: [bot, rival, rival, rival] }).standing.winner === 0,
  )
  expect(wins.length / 150).toBeGreaterThan(share)
})
