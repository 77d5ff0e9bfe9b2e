import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { playBots } from '#shared/engine/bots.ts'
import { writeLeaderboard } from '#shared/engine/leaderboards.ts'
import { Run } from '#shared/engine/run.ts'
import { game } from '#shared/games/arkanoid/game.ts'
import { CAMPAIGN } from '#shared/games/arkanoid/levels/campaign.ts'
import { classic } from '#shared/games/arkanoid/modes.ts'
import { isFreeServeOffered } from '#shared/games/arkanoid/serve.ts'
import { ACTIONS } from '#shared/games/arkanoid/state.ts'
import { startOf } from '#tests/shared/games/start.ts'
import { FAR_BRICK, play, scenario } from './scenario.ts'

const parse = (options: object) => game.schemas.options.parse(options)
const falling = () => ({ x: 20, y: 400, dx: 7, dy: 7 })
const rising = (dx = 7) => ({ x: 55, y: 64, dx, dy: -7 })

describe('options', () => {
  test("the defaults are MLGame's game, on its first level", () => {
    const run = playBots(game, { seed: 1, bots: ['slicer'], maxTicks: 0 })
    expect(run.scene(0)).toEqual({
      frame: 0,
      status: 'GAME_ALIVE',
      ball: [93, 395],
      platform: [75, 400],
      bricks: [35, 60, 85, 110, 135].map((x) => [x, 50]),
      hard_bricks: [],
      ball_served: false,
    })
    expect(run.state.balls).toBe(1)
  })

  test('letter case is free, and a level may be a number', () => {
    expect(parse({ difficulty: 'easy', level: 2, mode: 'Classic' })).toMatchObject({
      difficulty: 'EASY',
      level: '2',
      mode: 'classic',
    })
  })

  test.each([{ difficulty: 'HARD' }, { bricks: [] }, { bricks: [[0.5, 0, 0]] }, { startLevel: 0 }])(
    'refuses %j',
    (options) => expect(game.schemas.options.safeParse(options).success).toBe(false),
  )

  test('an unknown level is named', () => {
    expect(() => classic.boards.make(parse({ level: '99' }), 1, 1)).toThrow('There is no level "99"')
  })

  test("a file's bricks replace a built-in level's, and its folder is forgotten", () => {
    const options = classic.levelFiles.withFile(parse({}), '/home/an/2.dat', Buffer.from('5 5 -1\n0 0 1'))
    expect(options.level).toBe('2')
    expect(startOf(game, options, 1).bricks).toEqual([{ x: 5, y: 5, kind: 'hard' }])
  })

  test('whole runs rank by mode and difficulty', () => {
    const boardOf = (options: object) => writeLeaderboard(game, parse(options), [])
    expect(boardOf({ mode: 'campaign', difficulty: 'EASY' })).toBe('campaign-easy')
    expect(writeLeaderboard(game, game.daily(1), [])).toBe('endless-normal')
    expect(boardOf({ mode: 'campaign', startLevel: 5 })).toBeUndefined()
    expect(boardOf({})).toBeUndefined()
  })
})

describe('scoring', () => {
  test.each([
    { type: 0, dx: 7, combo: 0, points: 10 },
    { type: 1, dx: 7, combo: 2, points: 30 },
    { type: 0, dx: 7, combo: 25, points: 100 },
    { type: 0, dx: 10, combo: 0, points: 20 },
    { type: 1, dx: 10, combo: 1, points: 80 },
  ] as const)('%j', ({ type, dx, combo, points }) => {
    const state = Object.assign(scenario([[50, 50, type], FAR_BRICK], rising(dx)), { combo })
    play(state)
    expect(state.score).toBe(points)
  })

  test('the platform ends a combo', () => {
    const state = Object.assign(scenario([FAR_BRICK], { x: 85, y: 390, dx: 7, dy: 7 }), { combo: 4 })
    play(state)
    expect(state.combo).toBe(0)
  })
})

describe('the campaign', () => {
  test('has three balls, and keeps the bricks between them', () => {
    const state = scenario([[50, 50, 1]], undefined, { mode: 'campaign' })
    for (const balls of [2, 1]) {
      Object.assign(state, { ball: falling(), phase: 'flying' })
      play(state, 'NONE', 40)
      expect(state).toMatchObject({
        balls,
        phase: 'serving',
        status: 'GAME_ALIVE',
        bricks: [{ kind: 'hard' }],
      })
    }
    Object.assign(state, { ball: falling(), phase: 'flying' })
    play(state)
    expect(state.status).toBe('GAME_OVER')
  })

  test('a cleared level pays, and asks for the next', () => {
    const state = scenario([[50, 50, 0]], rising(), { mode: 'campaign', startLevel: 3 })
    play(state, 'NONE', 61)
    expect(state.score).toBe(10 + 600)
    expect(classic.boards.awaited(state)).toBe(4)
  })

  test('the last level wins it, and spare balls pay; endless goes on', () => {
    const [campaign, endless] = (['campaign', 'endless'] as const).map((mode) => {
      const state = scenario([[50, 50, 0]], rising(), { mode, startLevel: CAMPAIGN.length })
      play(state)
      return state
    })
    expect(campaign).toMatchObject({ status: 'GAME_PASS', score: 10 + 200 * CAMPAIGN.length + 4000 })
    expect(endless).toMatchObject({ status: 'GAME_ALIVE', phase: 'cleared' })
  })
})

describe('the free serve', () => {
  const looping = () =>
    playBots(game, {
      options: { difficulty: 'EASY', bricks: [FAR_BRICK] },
      seed: 1,
      bots: ['catcher'],
      maxTicks: 1000,
      until: isFreeServeOffered,
    }).state

  test('is offered when the ball keeps missing, and costs nothing', () => {
    const state = looping()
    expect(state.idleReturns).toBe(4)
    expect(play(state, 'FREE_SERVE')).toEqual([{ type: 'free-serve' }])
    expect(state).toMatchObject({ phase: 'serving', phaseFrames: 0, balls: 1, ball: { y: 395 } })
  })

  test('is withdrawn by a hit, and does nothing unless offered', () => {
    const state = Object.assign(scenario([[50, 50, 0], FAR_BRICK], rising()), { idleReturns: 4 })
    play(state)
    play(state, 'FREE_SERVE')
    expect(state.phase).toBe('flying')
  })

  test('is not a command for outside bots', () => {
    expect(classic.commands(looping(), 0)).toEqual([
      'NONE',
      'MOVE_LEFT',
      'MOVE_RIGHT',
      'SERVE_TO_LEFT',
      'SERVE_TO_RIGHT',
    ])
  })
})

test('whatever is pressed, the state stays plain and the recording repeats it', () => {
  const presses = fc.array(fc.tuple(fc.constantFrom(...ACTIONS), fc.integer({ min: 1, max: 60 })), {
    minLength: 20,
  })
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom('campaign', 'endless'), presses, (seed, mode, held) => {
      const run = new Run(game, { options: parse({ mode }), seed, seats: [{ kind: 'person', name: '' }] })
      for (const action of held.flatMap(([each, frames]) => Array<typeof each>(frames).fill(each))) {
        run.supplyNow()
        run.step([action])
      }
      const replayed = Run.from(game, JSON.parse(JSON.stringify(run.recording())))
      replayed.playBackTo(run.tick)
      expect(JSON.parse(JSON.stringify(replayed.state))).toStrictEqual(run.state)
    }),
    { seed: 1, numRuns: 60 },
  )
})
