import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ACTIONS } from '#shared/games/arkanoid/deluxe/actions.ts'
import { grant } from '#shared/games/arkanoid/deluxe/capsules.ts'
import { BALL_RADIUS, COLUMNS, FIELD, FINE, MAX_ROWS, overlaps } from '#shared/games/arkanoid/deluxe/field.ts'
import { steepened } from '#shared/games/arkanoid/deluxe/heading.ts'
import { GUARDIANS, isBreakable } from '#shared/games/arkanoid/deluxe/level.ts'
import { CAPSULES, type State } from '#shared/games/arkanoid/deluxe/state.ts'
import { FULL_ROW, play, scenario } from './scenario.ts'

const BALL = { width: 2 * BALL_RADIUS, height: 2 * BALL_RADIUS }

const row = fc.string({
  unit: fc.constantFrom(...'.......####oH*?<>@'.split('')),
  minLength: COLUMNS,
  maxLength: COLUMNS,
})
const stretch = fc.record({
  actions: fc.tuple(fc.constantFrom(...ACTIONS), fc.constantFrom(...ACTIONS)),
  capsule: fc.option(fc.constantFrom(...CAPSULES)),
  ticks: fc.integer({ min: 1, max: 60 }),
})

function faultOf(state: State): string | undefined {
  for (const ball of state.balls) {
    const place = { x: ball.x / FINE, y: ball.y / FINE }
    if (![ball.x, ball.y, ball.heading].every(Number.isInteger)) return 'not whole'
    if (Math.min(place.x, place.y, FIELD.width - place.x) < BALL_RADIUS) return 'outside the walls'
    if (steepened(ball.heading) !== ball.heading) return 'too flat'
    if (state.bricks.some((brick) => !isBreakable(brick) && overlaps(brick, state.brickSize, place, BALL)))
      return 'inside an unbreakable brick'
  }
  return state.bricks.filter(isBreakable).length === state.bricksLeft ? undefined : 'miscounted'
}

test('with any level, speed, capsules and inputs, no ball leaves the walls, enters an unbreakable brick or flies flat', () => {
  const setting = fc.record({
    seed: fc.nat(),
    players: fc.constantFrom(1, 2),
    guardian: fc.constantFrom(undefined, ...GUARDIANS),
  })
  // The level's number sets the speed: at 900 a ball flies nearly four bricks' heights in a tick.
  const level = fc.constantFrom(1, 30, 900)
  const rows = fc.array(row, { minLength: 6, maxLength: MAX_ROWS - 1 })
  fc.assert(
    fc.property(
      rows,
      setting,
      level,
      fc.array(stretch, { minLength: 25, maxLength: 40 }),
      (rows, setting, level, script) => {
        const state = Object.assign(scenario([FULL_ROW, ...rows], setting), { level, lives: 99 })
        for (const { actions, capsule, ticks } of script) {
          if (capsule) grant(state, capsule, () => {})
          for (let tick = 0; tick < ticks && state.phase !== 'cleared'; tick++) {
            play(state, 1, ...actions)
            const fault = faultOf(state)
            if (fault) throw new Error(fault)
          }
        }
      },
    ),
    { seed: 1, numRuns: 40 },
  )
})

test('no wall of unbreakable bricks is ever passed, and none keeps a ball from the platform for long', () => {
  fc.assert(
    fc.property(fc.array(row, { maxLength: 8 }), fc.constantFrom(1, 900), fc.nat(), (rows, level, seed) => {
      const maze = rows.map((signs) => signs.replace(/[^#]/g, '.'))
      const state = Object.assign(scenario([FULL_ROW, '#'.repeat(COLUMNS), ...maze], { seed }), {
        level,
        lives: 99,
      })
      let [highest, longestIdle] = [Infinity, 0]
      for (let tick = 0; tick < 900; tick++) {
        play(state, 1, `FIRE_TO_${2 * Math.round((state.balls[0]?.x ?? 0) / FINE / 2)}`)
        for (const { y, idleTicks } of state.balls)
          [highest, longestIdle] = [Math.min(highest, y / FINE), Math.max(longestIdle, idleTicks)]
      }
      expect(highest).toBeGreaterThanOrEqual(48 + BALL_RADIUS)
      expect(longestIdle).toBeLessThanOrEqual(600)
    }),
    { seed: 1, numRuns: 20 },
  )
})
