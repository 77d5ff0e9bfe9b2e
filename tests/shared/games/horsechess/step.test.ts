import { describe, expect, test } from 'vitest'
import { writeLeaderboard } from '#shared/engine/leaderboards.ts'
import { ARRIVAL } from '#shared/games/horsechess/board.ts'
import { game } from '#shared/games/horsechess/game.ts'
import { standard } from '#shared/games/horsechess/modes.ts'
import { withColour } from '#shared/games/horsechess/options.ts'
import { topScorers } from '#shared/games/horsechess/scoring.ts'
import { newMatch, play, position, roll, step } from './scenario.ts'

describe('the roll for order', () => {
  function rollInTurn(dice: number[]) {
    const state = newMatch({ colours: ['red', 'green', 'blue'], players: 3 })
    const rollers = dice.map((die) => state.colours[roll(state, die)[0]!.seat])
    return { rollers, first: state.colours[state.seat], phase: state.phase }
  }

  test('goes in colour order, and the highest starts', () => {
    expect(rollInTurn([2, 3, 5])).toEqual({ rollers: ['blue', 'green', 'red'], first: 'red', phase: 'roll' })
  })

  test('a tie goes to the earliest', () => {
    expect(rollInTurn([1, 4, 4]).first).toBe('green')
  })

  test('a 6 starts at once', () => {
    expect(rollInTurn([5, 6])).toMatchObject({ first: 'green', phase: 'roll' })
  })
})

describe('a turn', () => {
  test('with no move passes by itself, counter-clockwise', () => {
    const state = position({ green: [], blue: [], red: [] })
    expect(roll(state, 2, 3).at(-1)).toMatchObject({ type: 'droppedDice', seat: 0, dice: [2, 3] })
    expect(state.colours[state.seat]).toBe('red')
    roll(state, 2, 3)
    expect(state.colours[state.seat]).toBe('blue')
  })

  test('drops a die that no horse can use', () => {
    const state = position({ blue: [43] }, [2, 5])
    expect(play(state, 'FIRST_1').at(-1)).toMatchObject({ type: 'droppedDice', seat: 0, dice: [5] })
    expect(state).toMatchObject({ seat: 1, phase: 'roll' })
  })

  test('cannot be passed, rolled again, or played by another seat', () => {
    const state = position({ blue: [10], green: [10] }, [2, 5])
    const before = structuredClone(state)
    play(state, 'NONE', 'ROLL', 'FIRST_2')
    standard.step(state, ['NONE', 'FIRST_1'], () => {})
    expect(state).toEqual(before)
  })

  test.each([
    { doubles: false, dice: [2, 2], next: 1 },
    { doubles: true, dice: [2, 2], next: 0 },
    { doubles: true, dice: [2, 3], next: 1 },
  ])(
    '$dice with the house rule $doubles is followed by seat $next, with or without a move',
    ({ doubles, dice, next }) => {
      for (const blue of [[10], []]) {
        const state = position({ blue }, undefined, { doubles })
        const events = [...roll(state, ...dice), ...play(state, 'SUM_1')]
        expect(state).toMatchObject({ seat: next, phase: 'roll' })
        expect(events.some(({ type }) => type === 'earnedRoll')).toBe(next === 0)
      }
    },
  )
})

describe('the end', () => {
  test('Standard needs steps 3, 4, 5 and 6, and then the match is over', () => {
    const state = position({ blue: [ARRIVAL, step(4), step(5), step(6)] }, [2, 3])
    play(state, 'FIRST_1')
    expect(standard.standing(state).status).toBe('GAME_ALIVE')
    play(state, 'SECOND_1')
    expect(standard.standing(state)).toEqual({ status: 'GAME_OVER', winner: 0, scores: [3, 0], toAct: [] })
    expect(play(state, 'ROLL')).toEqual([])
  })

  test('Quick needs any two horses in home, even with a die left', () => {
    const state = position({ blue: [ARRIVAL, step(2), 5] }, [1, 4], { match: 'quick' })
    expect(play(state, 'FIRST_1').at(-1)).toEqual({ type: 'won', seat: 0 })
  })

  test('all who share the best score are top scorers, below zero too', () => {
    expect(topScorers([-2, -4, -2])).toEqual([0, 2])
  })

  test('Play Again carries the scores over, and they rank only once', () => {
    const options = game.schemas.options.parse({ colours: ['red', 'blue'], players: 2, carried: [10, -2] })
    const state = position({ red: [ARRIVAL], blue: [] }, [5, 1], options)
    play(state, 'FIRST_1')
    expect(standard.ranking!.score!(state, 0)).toBe(5)
    expect(newMatch(standard.rematch(options, state))).toMatchObject({
      scores: [15, -2],
      colours: ['red', 'blue'],
    })
  })
})

describe('options', () => {
  const parse = (options: object) => game.schemas.options.safeParse(options)

  test('seats that chose no colour take free ones, and two face each other', () => {
    expect(newMatch({ players: 2 }).colours).toEqual(['blue', 'green'])
    expect(newMatch({ players: 3, colours: ['yellow'] }).colours).toEqual(['yellow', 'blue', 'green'])
  })

  test('choosing a colour that is taken swaps the two', () => {
    expect(withColour(['blue', 'green'], 0, 'green')).toEqual(['green', 'blue'])
    expect(withColour(['blue', 'green'], 1, 'red')).toEqual(['blue', 'red'])
  })

  test('lists may be typed as text', () => {
    expect(parse({ colours: 'Red, blue', carried: '3,-2' }).data).toMatchObject({
      colours: ['red', 'blue'],
      carried: [3, -2],
    })
    expect(parse({ carried: 7 }).data?.carried).toEqual([7])
  })

  test.each([
    { colours: 'red,red' },
    { colours: 'pink' },
    { players: 1 },
    { players: 5 },
    { carried: [1e9] },
    { carried: '1.5' },
  ])('%o is refused', (options) => expect(parse(options).success).toBe(false))

  test('each kind of match has its own leaderboard', () => {
    const boards = [{}, { match: 'quick' }, { doubles: true }].map((options) =>
      writeLeaderboard(game, parse(options).data!, []),
    )
    expect(boards).toEqual(['standard', 'quick', 'standard-doubles'])
  })
})

test('the scene lists the legal moves as the commands that play them', () => {
  const state = position({ blue: [10], yellow: [1] }, [3, 4])
  expect(standard.scene(state, 0)).toMatchObject({
    dice: [3, 4],
    commands: ['FIRST_1'],
    moves: [
      {
        command: 'FIRST_1',
        kind: 'advance',
        horse: 1,
        pips: 3,
        from: 10,
        to: 13,
        captures: { seat: 1, horse: 1 },
      },
    ],
    players: [{ colour: 'blue' }, { places: [1, -1, -1, -1], squares: [13, null, null, null] }],
  })
  expect(standard.scene(state, 1)).toMatchObject({ commands: ['NONE'], moves: [] })
  expect(standard.commands(newMatch(), 0)).toEqual(['ROLL'])
})
