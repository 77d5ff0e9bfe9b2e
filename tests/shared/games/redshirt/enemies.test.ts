import { describe, expect, test } from 'vitest'
import { range } from '#shared/engine/basics.ts'
import { ENEMY_KINDS } from '#shared/games/redshirt/options.ts'
import { OPPOSITE } from '#shared/grid/direction.ts'
import { Scenario } from './scenario.ts'
import { longestStandSeconds } from './standing-still.ts'

test('they take 10, 11, 12 and 13 ticks a cell in chase, and 16 in flee', () => {
  const run = new Scenario().play(1)
  const paces = () => run.state.enemies.map(({ pace }) => pace)
  expect(paces()).toEqual([10, 11, 12, 13])
  run.takePill().play(14)
  expect(paces()).toEqual([16, 16, 16, 16])
})

describe('Instinct', () => {
  test.each([
    ['chase', 'RIGHT'],
    ['flee', 'LEFT'],
  ] as const)('in %s goes by the straight line, blind to the tunnel', (mood, heading) => {
    const run = new Scenario().alone().place([17, 9])
    const enemy = run.placeEnemy(0, [4, 9], 'DOWN', { mood })
    run.play(1)
    expect(enemy.heading).toBe(heading)
  })

  test('breaks ties at random', () => {
    const headings = range(12).map((seed) => {
      const run = new Scenario({}, seed).alone()
      const enemy = run.placeEnemy(0, [9, 12], 'DOWN')
      run.play(1)
      return enemy.heading
    })
    expect(new Set(headings)).toEqual(new Set(['LEFT', 'RIGHT']))
  })
})

describe('Tactical', () => {
  test.each([
    ['chase', ['LEFT']],
    ['flee', ['RIGHT', 'DOWN']],
  ] as const)('in %s goes by the path, tunnel included', (mood, headings) => {
    const run = new Scenario({ enemies: 'tactical' }).alone().place([17, 9])
    const enemy = run.placeEnemy(0, [4, 9], 'DOWN', { mood })
    run.play(1)
    expect(headings).toContain(enemy.heading)
  })

  test('leaves the near approach to the one in front, and goes round to cut him off', () => {
    const headingOfSecond = (hasCompany: boolean) => {
      const run = new Scenario({ enemies: 'tactical' }).alone().place([4, 20])
      if (hasCompany) run.placeEnemy(0, [7, 20], 'LEFT')
      const second = run.placeEnemy(1, [8, 20], 'LEFT')
      run.play(1)
      return second.heading
    }
    expect([headingOfSecond(false), headingOfSecond(true)]).toEqual(['LEFT', 'UP'])
  })
})

describe.each(ENEMY_KINDS)('%s enemies', (enemies) => {
  test('never turn back, not even for a pill', () => {
    const run = new Scenario({ enemies })
    for (let tick = 0; run.state.phase === 'running'; tick++) {
      const before = run.state.enemies.map(({ heading }) => OPPOSITE[heading])
      if (tick === 50) run.takePill()
      else run.play(1)
      expect(run.state.enemies.filter(({ heading }, index) => heading === before[index])).toEqual([])
    }
  })

  // The benchmark tries every cell, and more generated ships.
  const boards = [
    ...range(9).map((ship) => ({ mode: ship === 0 ? 'classic' : 'voyage', ship }) as const),
    ...[1, 4, 9].map((ship) => ({ mode: 'deep-space', ship }) as const),
  ]
  test.each(boards)('never stall, and find one who stands still within 30 seconds: $mode $ship', (board) => {
    for (const isAway of [false, true])
      expect(longestStandSeconds({ ...board, enemies }, board.ship, isAway, 4)).toBeLessThan(30)
  })
})
