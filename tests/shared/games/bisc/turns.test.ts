import { describe, expect, it } from 'vitest'
import { game } from '#shared/games/bisc/game.ts'
import { TICKS_PER_STEP, type State } from '#shared/games/bisc/state.ts'
import type { SteeringAction } from '#shared/grid/direction.ts'
import { startOf } from '#tests/shared/games/start.ts'
import { tick } from './scenario.ts'

const COUNTDOWN_TICKS = 96

/** Seat 0 has just taken a step to the right. */
function underWay() {
  const state = startOf(game, {}, 0)
  tick(state, [], COUNTDOWN_TICKS + 1)
  return state
}

/** Presses a key on each tick, and gives the directions of the next three steps. */
function stepsAfter(state: State, presses: SteeringAction[]) {
  const headings = []
  for (let index = 0; headings.length < 3; index++) {
    const { steps } = state
    tick(state, [presses[index] ?? 'NONE'])
    if (state.steps > steps) headings.push(state.players[0]!.heading)
  }
  return headings
}

describe('turns', () => {
  it.each<[string, SteeringAction[], string[]]>([
    ['a tap is taken on the next step', ['UP'], ['UP', 'UP', 'UP']],
    ['a press on the tick of the step is in time', ['NONE', 'NONE', 'NONE', 'UP'], ['UP', 'UP', 'UP']],
    ['a turn back is ignored', ['LEFT'], ['RIGHT', 'RIGHT', 'RIGHT']],
    ['two quick keys within one step are taken on successive cells', ['UP', 'LEFT'], ['UP', 'LEFT', 'LEFT']],
    ['two quick keys never add up to a reversal', ['UP', 'DOWN'], ['UP', 'UP', 'UP']],
    ['a key that does nothing delays no other', ['RIGHT', 'LEFT', 'DOWN'], ['DOWN', 'DOWN', 'DOWN']],
    ['a held key counts once', ['UP', 'UP', 'UP', 'LEFT'], ['UP', 'LEFT', 'LEFT']],
    ['a third key in one step would come too late', ['UP', 'LEFT', 'DOWN'], ['UP', 'LEFT', 'LEFT']],
  ])('%s', (_, presses, expected) => {
    expect(stepsAfter(underWay(), presses)).toEqual(expected)
  })

  it('expire when pressed early in the countdown', () => {
    expect(stepsAfter(startOf(game, {}, 0), ['UP'])).toEqual(['RIGHT', 'RIGHT', 'RIGHT'])
  })

  it('never reverse when the first of a pair expires, whenever in the countdown it is pressed', () => {
    for (let early = 1; early < 4 * TICKS_PER_STEP; early++) {
      const state = startOf(game, {}, 0)
      tick(state, [], COUNTDOWN_TICKS - early)
      expect(stepsAfter(state, ['UP', 'LEFT'])[0]).not.toBe('LEFT')
    }
  })

  it('follow a key held through the countdown', () => {
    const state = startOf(game, {}, 0)
    tick(state, ['DOWN'], COUNTDOWN_TICKS + 1)
    expect(state.players[0]).toMatchObject({ x: 10, y: 11 })
  })
})
