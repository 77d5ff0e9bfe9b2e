import { describe, expect, test } from 'vitest'
import { scene } from '#shared/games/arkanoid/scene.ts'
import { FAR_BRICK, play, scenario } from './scenario.ts'

describe('serving', () => {
  test('the ball rides on the platform, which stops at the wall', () => {
    const state = scenario([FAR_BRICK])
    play(state, 'MOVE_LEFT', 20)
    expect(scene(state)).toMatchObject({ ball: [18, 395], platform: [0, 400], ball_served: false })
    expect(state.platform.dx).toBe(0)
  })

  test('a served ball first moves on the next frame', () => {
    const state = scenario([FAR_BRICK])
    play(state, 'SERVE_TO_RIGHT')
    expect(scene(state)).toMatchObject({ ball: [93, 395], ball_served: true })
    play(state)
    expect(scene(state).ball).toEqual([100, 388])
  })

  test('frame 150 serves to a side that follows the seed, unless its command serves', () => {
    const sidesAfter = (action: 'MOVE_LEFT' | 'SERVE_TO_LEFT') =>
      [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
        const state = scenario([FAR_BRICK], undefined, {}, seed)
        expect(play(state, 'NONE', 149)).toEqual([])
        play(state, action)
        return state.ball.dx
      })
    expect(new Set(sidesAfter('MOVE_LEFT'))).toEqual(new Set([-7, 7]))
    expect(new Set(sidesAfter('SERVE_TO_LEFT'))).toEqual(new Set([-7]))
  })
})

describe('the platform', () => {
  test.each([
    ['NORMAL', 'NONE', 10, 7],
    ['NORMAL', 'MOVE_RIGHT', 7, 10],
    ['NORMAL', 'MOVE_LEFT', 10, -7],
    ['EASY', 'MOVE_RIGHT', 7, 7],
    ['EASY', 'MOVE_LEFT', 7, 7],
  ] as const)('on %s, %s turns a speed of %i into %i', (difficulty, action, dx, after) => {
    const state = scenario([FAR_BRICK], { x: 85, y: 390, dx, dy: 7 }, { difficulty })
    play(state, action)
    expect(state.ball).toEqual({ x: 85 + dx, y: 395, dx: after, dy: -7 })
  })

  test('catches a ball that passed through its corner', () => {
    const state = scenario([FAR_BRICK], { x: 112, y: 394, dx: 7, dy: 7 })
    play(state)
    expect(state.ball).toEqual({ x: 119, y: 395, dx: 7, dy: -7 })
  })

  test('a ball whose top reaches 405 is lost', () => {
    const state = scenario([FAR_BRICK], { x: 20, y: 397, dx: 7, dy: 7 })
    play(state)
    expect(state.status).toBe('GAME_ALIVE')
    play(state)
    expect(state.status).toBe('GAME_OVER')
  })
})

describe('bricks and walls', () => {
  test('a hard brick cracks, and moves to the end of the list', () => {
    const state = scenario([[50, 50, 1], FAR_BRICK], { x: 55, y: 64, dx: 7, dy: -7 })
    play(state)
    expect(scene(state).bricks.flat()).toEqual([1000, 1000, 50, 50])
    expect(scene(state)).toMatchObject({ ball: [62, 60], hard_bricks: [] })
  })

  test('a fast ball smashes it at once', () => {
    const state = scenario([[50, 50, 1]], { x: 55, y: 64, dx: 10, dy: -7 })
    play(state)
    expect(state.status).toBe('GAME_PASS')
  })

  test('a corner met on both axes at once sends the ball back', () => {
    const state = scenario([[50, 50, 0], FAR_BRICK], { x: 42, y: 63, dx: 7, dy: -7 })
    play(state)
    expect(state.ball).toEqual({ x: 45, y: 60, dx: -7, dy: 7 })
  })

  test('two bricks in line bounce the ball as one', () => {
    const state = scenario([[75, 50, 0], [50, 50, 0], FAR_BRICK], { x: 64, y: 62, dx: 7, dy: -7 })
    play(state)
    expect(state.ball).toEqual({ x: 71, y: 60, dx: 7, dy: 7 })
    expect(state.bricks).toHaveLength(1)
  })

  test('walls do not pay the overshoot back', () => {
    const state = scenario([FAR_BRICK], { x: 192, y: 2, dx: 7, dy: -7 })
    play(state)
    expect(state.ball).toEqual({ x: 195, y: 0, dx: -7, dy: 7 })
  })

  test('the last brick wins, even as the ball is lost', () => {
    const state = scenario([[20, 412, 0]], { x: 20, y: 402, dx: 7, dy: 7 })
    play(state)
    expect(scene(state).ball).toEqual([27, 407])
    expect(state.status).toBe('GAME_PASS')
  })
})
