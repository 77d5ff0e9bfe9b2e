import { describe, expect, test } from 'vitest'
import { ballSpeed } from '#shared/games/arkanoid/deluxe/balls.ts'
import { MAX_BALLS, POWER_TICKS } from '#shared/games/arkanoid/deluxe/capsules.ts'
import { headOf } from '#shared/games/arkanoid/deluxe/guardians.ts'
import { DEGREE, isRising, turnBetween } from '#shared/games/arkanoid/deluxe/heading.ts'
import { placeOf, type CapsuleKind, type State } from '#shared/games/arkanoid/deluxe/state.ts'
import { SERVE_TICKS } from '#shared/games/arkanoid/deluxe/step.ts'
import { countOf, FULL_ROW, launch, play, playUntil, scenario } from './scenario.ts'

const MIDDLE = 408
const open = () => launch(scenario([FULL_ROW]), 30, 500, 0)
/** The ball is on its way up to the middle of the last row. */
const below = (...rows: string[]) => launch(scenario([FULL_ROW, '', '', ...rows]), MIDDLE, 200, 0)

function catching(state: State, ...kinds: CapsuleKind[]) {
  state.capsules = kinds.map((kind) => ({ kind, x: state.platforms[0]!.x, y: 570 }))
  play(state, 1)
  return state
}

describe('the platform', () => {
  test('goes a little on a tap, by its tilt on a stick, and straight to a pointer, but never into a wall', () => {
    const xAfter = (...[ticks, action]: [number, Parameters<typeof play>[2]]) => {
      const state = open()
      play(state, ticks, action)
      return state.platforms[0]!.x - MIDDLE
    }
    expect([xAfter(1, 'MOVE_RIGHT'), xAfter(2, 'TILT_-4'), xAfter(5, 'TO_600')]).toEqual([4, -10, 192])
    expect([xAfter(60, 'MOVE_LEFT'), xAfter(20, 'TO_816')]).toEqual([-360, 360])
  })

  test.each([
    [-48, -60],
    [-24, -33],
    [0, 6],
    [24, 33],
    [52, 60],
  ])('sends a ball that lands %i from its middle off at %i degrees', (offset, degrees) => {
    const state = launch(scenario([FULL_ROW]), MIDDLE + offset, 540, 180)
    playUntil(state, 'bounce')
    expect(turnBetween(0, state.balls[0]!.heading)).toBe(degrees * DEGREE)
  })

  test('serves on a press, or by itself in the end', () => {
    expect(countOf(play(scenario([FULL_ROW]), 30, 'FIRE'), 'serve')).toBe(1)
    const state = scenario([FULL_ROW])
    expect([countOf(play(state, SERVE_TICKS - 1), 'serve'), countOf(play(state, 1), 'serve')]).toEqual([0, 1])
  })
})

describe('bricks', () => {
  test.each([
    ['o', []],
    ['H', [{ kind: 'hard', hits: 1 }]],
    ['#', [{ kind: 'unbreakable' }]],
  ])('%s turns the ball back', (sign, left) => {
    const state = below(`........${sign}`)
    play(state, 25)
    expect(state.bricks.slice(FULL_ROW.length)).toMatchObject(left)
    expect(isRising(state.balls[0]!.heading)).toBe(false)
  })

  test('explode in a chain, which takes hard ones and spares the unbreakable', () => {
    const state = below('......o..H#oo', '........***')
    expect(countOf(play(state, 40), 'blast')).toBe(3)
    expect(state.bricks.slice(FULL_ROW.length).map(({ kind }) => kind)).toEqual([
      'plain',
      'unbreakable',
      'plain',
    ])
  })

  test('move to and fro between their neighbours', () => {
    const state = scenario(['#>..#'])
    const xs = Array.from({ length: 200 }, () => (play(state, 1), state.bricks[1]!.x))
    expect([Math.min(...xs), Math.max(...xs)]).toEqual([72, 168])
  })

  test('with a star drop a capsule', () => {
    expect(countOf(play(below('........?'), 25), 'capsule-dropped')).toBe(1)
  })

  test('are struck by lightning when few are left, even behind a wall', () => {
    const state = launch(scenario(['o#', '##']), MIDDLE, 500, 180)
    expect(countOf(playUntil(state, 'level-cleared'), 'lightning')).toBe(1)
  })
})

describe('on Hard', () => {
  const walledIn = (...rows: string[]) => launch(scenario(rows, { difficulty: 'HARD' }), MIDDLE, 500, 180)

  test('lightning leaves the last brick, until nothing has been hit for a minute', () => {
    const state = walledIn('oo#', '###')
    const bounce = () => countOf(playUntil(launch(state, MIDDLE, 500, 180), 'bounce'), 'lightning')
    state.dryTicks = 7 * 60
    expect([bounce(), bounce(), state.bricksLeft]).toEqual([1, 0, 1])
    state.dryTicks = 60 * 60
    expect([bounce(), state.phase]).toEqual([1, 'cleared'])
  })

  test('lightning does not finish a guardian', () => {
    const state = launch(scenario([], { difficulty: 'HARD', guardian: 'crab' }), MIDDLE, 500, 180)
    Object.assign(state, { dryTicks: 600, guardian: { ...state.guardian, health: 1 } })
    expect(countOf(playUntil(state, 'bounce'), 'lightning')).toBe(0)
  })

  test.each([
    [0, 6000],
    [60, 3000],
    [100, 1500],
  ])('a level cleared after %i seconds pays %i', (seconds, points) => {
    const state = walledIn('o')
    for (let tick = 0; tick < 60 * seconds; tick++) play(launch(state, MIDDLE, 400, 180), 1)
    expect(playUntil(launch(state, 24, 60, 0), 'level-cleared').at(-1)).toMatchObject({ points })
  })
})

test('a portal leads to the next', () => {
  const state = below('.@', '........@')
  playUntil(state, 'portal')
  expect(placeOf(state.balls[0]!)).toEqual({ x: 72, y: 84 })
})

test('a ball that is walled in comes back to the platform', () => {
  const state = launch(scenario([FULL_ROW, '###', '#.#', '###']), 72, 60, 20)
  playUntil(state, 'ball-recalled')
  expect(state.balls[0]!.hold).toMatchObject({ seat: 0 })
})

describe('capsules', () => {
  test('wide and narrow undo each other, and wear off', () => {
    const state = open()
    const widthAfter = (...kinds: CapsuleKind[]) => (
      play(catching(state, ...kinds), 25),
      state.platforms[0]!.width
    )
    expect([widthAfter('wide'), widthAfter('narrow')]).toEqual([152, 68])
    state.powers.narrow = 1
    expect(widthAfter()).toBe(96)
  })

  test('multiball triples the balls, up to a limit', () => {
    const state = open()
    expect([1, 2, 3].map(() => catching(state, 'multiball').balls.length)).toEqual([3, 9, MAX_BALLS])
  })

  test('lasers fire in pairs, and break bricks', () => {
    const state = catching(open(), 'laser')
    play(state, 1, 'FIRE')
    play(state, 45)
    expect([state.bricksBroken, state.powers.laser]).toEqual([2, POWER_TICKS.laser - 46])
  })

  test('catch holds the ball until a press', () => {
    const state = catching(launch(scenario([FULL_ROW]), MIDDLE, 540, 180), 'catch')
    play(state, 60)
    expect(state.balls[0]!.hold).not.toBeNull()
    expect(countOf(play(state, 1, 'FIRE'), 'serve')).toBe(1)
  })

  test('slow takes a third off a speed that rises with time', () => {
    const state = open()
    const first = ballSpeed(state)
    play(state, 100)
    expect(ballSpeed(state)).toBeGreaterThan(first)
    expect(ballSpeed(catching(state, 'slow')) / first).toBeCloseTo(0.67, 1)
  })

  test('a fireball goes through all but the unbreakable', () => {
    const state = catching(below('........#', '........H', '........o'), 'pierce')
    playUntil(state, 'clang')
    expect(state.bricksBroken).toBe(2)
  })

  test('an extra ball comes in one, and at 10,000 points', () => {
    const state = Object.assign(open(), { score: 9850 })
    expect([catching(state, 'life').lives, catching(state, 'wide').lives]).toEqual([4, 5])
  })
})

describe('a guardian', () => {
  test('is hurt by the ball, and its end clears the level though bricks are left', () => {
    const state = scenario([FULL_ROW], { guardian: 'spider' })
    const strike = () => {
      const { x, y } = headOf(state.guardian!)
      playUntil(launch(state, x, y + 60, 0), 'guardian-hit')
    }
    strike()
    expect(state.guardian!.health).toBe(36)
    Object.assign(state.guardian!, { health: 2, hurtTicks: 0 })
    strike()
    expect([state.phase, state.bricksLeft]).toEqual(['cleared', 17])
  })

  test('warns before it throws, and what it throws narrows the platform', () => {
    const state = launch(scenario([], { guardian: 'wyrm' }), 30, 500, 0)
    state.balls[0]!.hold = { seat: 0, offset: 0, ticksLeft: 9999 }
    expect(countOf(playUntil(state, 'guardian-attacks'), 'guardian-warns')).toBe(1)
    state.hazards = [{ x: MIDDLE, y: 540, dx: 0 }]
    playUntil(state, 'platform-hit')
    expect([state.powers.narrow > 0, state.lives]).toEqual([true, 3])
  })
})

test('a life is lost with the last ball in the air, and the game with the last life', () => {
  const state = catching(launch(scenario([FULL_ROW]), 30, 590, 180), 'multiball')
  playUntil(state, 'ball-fell')
  expect(state.lives).toBe(3)
  for (const lives of [2, 1, 0]) {
    playUntil(launch(state, 30, 590, 180), 'life-lost')
    expect([state.lives, state.status]).toEqual([lives, lives > 0 ? 'GAME_ALIVE' : 'GAME_OVER'])
  }
})

test('the bonus for winning pays for the spare balls that are shown, and earns no more', () => {
  const state = Object.assign(launch(scenario(['........o']), MIDDLE, 60, 0), { level: 30 })
  playUntil(state, 'level-cleared')
  expect(state).toMatchObject({ status: 'GAME_PASS', lives: 3, score: 10 + 1500 + 2 * 5000 })
})

test('two players have a platform and a ball each, and pass each other', () => {
  const state = scenario([FULL_ROW], { players: 2 })
  play(state, 30, 'TO_700', 'FIRE_TO_100')
  expect(state.platforms.map(({ x }) => x)).toEqual([700, 100])
  expect(state.balls.map(({ hold }) => hold?.seat)).toEqual([0, undefined])
})
