import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { sum } from '#shared/engine/basics.ts'
import { playBots } from '#shared/engine/bots.ts'
import { layoutOf } from '#shared/games/redshirt/deck.ts'
import { enemyMap } from '#shared/games/redshirt/door.ts'
import {
  DOOR_RECHARGE_TICKS,
  DOOR_TICKS,
  ENDING_HOLD_TICKS,
  RELOAD_TICKS,
  STUN_TICKS,
} from '#shared/games/redshirt/figures.ts'
import { game } from '#shared/games/redshirt/game.ts'
import { classic } from '#shared/games/redshirt/modes.ts'
import { ENEMY_KINDS } from '#shared/games/redshirt/options.ts'
import { difficultyOf } from '#shared/games/redshirt/ships/index.ts'
import { ACTIONS } from '#shared/games/redshirt/state.ts'
import { tricorderReading } from '#shared/games/redshirt/tricorder.ts'
import { Scenario } from './scenario.ts'

/** On the second ship, running right along row 15, which is straight from end to end. He is at column 9. */
function running(): Scenario {
  return new Scenario({ mode: 'voyage', kit: true, ship: 2 }).alone().place([8, 15]).play(8, 'RIGHT')
}

function caught(run: Scenario): Scenario {
  run.placeEnemy(0, run.position, 'LEFT')
  return run.playUntil('message').playUntil('running').alone()
}

describe('a catch', () => {
  test('keeps the crystals collected, there and back, each in its own passage', () => {
    const run = running().play(40, 'RIGHT')
    const points = () => run.state.dots.map((cell) => run.map.pointOf(cell))
    const aboard = points()
    expect(aboard).toHaveLength(layoutOf(run.state.deck).dots.length - 6)
    caught(run)
    expect(points()).toEqual(aboard.map(([x, y]) => [x, 21 - y]))
    caught(run)
    expect(points()).toEqual(aboard)
    expect(run.state).toMatchObject({ lives: 2, isAway: false })
  })

  test('brings back the badges, the charges and the door', () => {
    const run = running().play(1, 'FIRE').play(1, 'SHUT')
    run.state.pills = []
    expect(caught(run).state.kit).toMatchObject({ charges: 4, door: null, doorWaitTicks: 0 })
    expect(run.state.pills).toHaveLength(5)
  })
})

describe('the phaser', () => {
  test('stuns the first alien ahead, though another is nearer behind, and he runs on', () => {
    const run = running()
    run.placeEnemy(0, [16, 15], 'LEFT')
    run.placeEnemy(1, [14, 15], 'LEFT')
    run.placeEnemy(2, [6, 15], 'RIGHT')
    run.play(1, 'FIRE')
    expect(run.state.enemies.map(({ mood }) => mood)).toEqual(['chase', 'stunned', 'chase', 'gone'])
    expect(run.state).toMatchObject({ kit: { charges: 3 }, crewman: { heading: 'RIGHT', progress: 1 } })
  })

  test('fires behind him when nothing is ahead, but never round a corner or through his door', () => {
    const shotAt = (run: Scenario, x: number, y: number) => {
      const enemy = run.placeEnemy(0, [x, y], 'RIGHT')
      run.play(1, 'FIRE')
      return enemy.mood
    }
    expect(shotAt(running(), 3, 15)).toBe('stunned')
    expect(shotAt(running(), 11, 16)).toBe('chase')
    expect(shotAt(running().play(1).play(1, 'SHUT'), 3, 15)).toBe('chase')
  })

  test('buys a way past and no points, and the alien wakes to chase again', () => {
    const run = running()
    const enemy = run.placeEnemy(0, [11, 15], 'LEFT')
    run.state.dots = [run.map.tileAt(7, 1)]
    const { score } = run.state
    run.play(1, 'FIRE').play(STUN_TICKS - 2, 'RIGHT')
    expect([run.position, run.map.pointOf(enemy.cell), run.state.score]).toEqual([[17, 15], [11, 15], score])
    expect(run.play(1).state.enemies[0]!.mood).toBe('chase')
  })

  test('leaves a fleeing alien alone, and a badge sends a stunned one running', () => {
    const run = running()
    const enemy = run.placeEnemy(0, [14, 15], 'RIGHT', { mood: 'flee' })
    expect(run.play(1, 'FIRE').count('stunned')).toBe(0)
    Object.assign(enemy, { mood: 'stunned', returnTicks: STUN_TICKS })
    run.play(7).place([2, 12]).play(4, 'RIGHT')
    expect(enemy).toMatchObject({ mood: 'flee', returnTicks: 0 })
  })

  test('spends one charge on a double press, and has four', () => {
    const run = running().play(RELOAD_TICKS, 'FIRE')
    expect(run.count('fired')).toBe(1)
    expect(run.play(4 * RELOAD_TICKS, 'FIRE').count('fired')).toBe(4)
    expect(run.count('no-charge')).toBeGreaterThan(0)
  })

  test('pays for each charge that is left when the board is cleared', () => {
    const run = running().play(1).play(1, 'FIRE')
    const { score } = run.state
    expect(run.takeLastDot().state.score - score).toBe(10 + 300)
  })
})

describe('a door', () => {
  test.each(ENEMY_KINDS)('turns back the %s alien on his heels, which comes round it', (kind) => {
    const run = running().play(1).play(1, 'SHUT')
    const enemy = run.placeEnemy(0, [8, 15], 'RIGHT', { kind })
    expect(classic.scene(run.state, 0)).toMatchObject({
      kit: {
        door: [
          [9, 15],
          [8, 15],
        ],
      },
    })
    run.state.kit!.doorTicks = 1000
    run.playUntil('caught')
    expect([run.count('bumped'), run.count('door-opened'), enemy.heading]).toEqual([1, 0, 'LEFT'])
  })

  test('sends back an alien that is already in the doorway', () => {
    const run = running().play(1)
    const enemy = run.placeEnemy(0, [8, 15], 'RIGHT', { progress: 4, pace: 12 })
    run.play(1, 'SHUT').play(12)
    expect([run.state.phase, enemy.heading]).toEqual(['running', 'LEFT'])
  })

  test('opens after its time, and the next must be waited for', () => {
    const run = running().play(1).play(DOOR_TICKS, 'SHUT')
    expect(run.state.kit!.door).not.toBeNull()
    expect(run.play(1, 'SHUT').state.kit!.door).toBeNull()
    expect(run.play(DOOR_RECHARGE_TICKS - DOOR_TICKS - 1, 'SHUT').count('door-shut')).toBe(1)
    expect(run.play(1, 'SHUT').count('door-shut')).toBe(2)
  })

  test('stays shut as he finishes the step through it, and opens when he goes back', () => {
    const run = running().play(1, 'SHUT').play(7, 'RIGHT')
    expect([run.position, run.count('door-opened')]).toEqual([[10, 15], 0])
    expect([run.play(8, 'LEFT').position, run.count('door-opened')]).toEqual([[9, 15], 1])
  })

  test('is never crossed by an alien, and never stalls one, whatever is pressed', () => {
    const presses = fc.array(fc.tuple(fc.integer({ min: 1, max: 30 }), fc.constantFrom(...ACTIONS)), {
      minLength: 60,
    })
    const options = fc.record({
      mode: fc.constantFrom('voyage', 'deep-space'),
      enemies: fc.constantFrom(...ENEMY_KINDS),
      ship: fc.integer({ min: 1, max: 8 }),
    })
    const holds = fc.property(options, fc.nat(), presses, (chosen, seed, script) => {
      const run = new Scenario({ ...chosen, kit: true }, seed)
      for (const action of script.flatMap(([ticks, pressed]) => Array<typeof pressed>(ticks).fill(pressed))) {
        const before = run.state.enemies.map((enemy) => ({ ...enemy }))
        run.state.kit!.doorWaitTicks = 0
        const { phase, phaseTicks, enemies } = run.play(1, action).state
        if (phase !== 'running' || phaseTicks === 0) continue
        const map = enemyMap(run.state)
        const isSound = enemies.every(({ mood, cell, heading, progress }, index) => {
          const last = before[index]!
          if (mood === 'gone' || mood === 'stunned') return true
          const isMoving = progress !== last.progress || heading !== last.heading
          return isMoving && (cell === last.cell || cell === map.neighbour(last.cell, heading))
        })
        if (!isSound) return false
      }
      return true
    })
    fc.assert(holds, { seed: 1, numRuns: 15 })
  })
})

test('the tricorder counts the steps of the nearest chaser, round a shut door', () => {
  const run = running().play(1)
  run.placeEnemy(0, [10, 15], 'RIGHT', { mood: 'stunned', returnTicks: STUN_TICKS })
  expect(tricorderReading(run.state)).toBeNull()
  run.placeEnemy(1, [7, 17], 'UP')
  expect(tricorderReading(run.state)).toBe(4)
  expect(tricorderReading(run.play(1, 'SHUT').state)).toBe(10)
})

test.each([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13])('ship %d is harder than the one before', (ship) => {
  const { kit } = running().state
  const [before, now] = [difficultyOf({ ship: ship - 1, kit }), difficultyOf({ ship, kit })]
  expect(sum(now.paces)).toBeLessThanOrEqual(sum(before.paces))
  expect(now.fleeTicks).toBeLessThan(before.fleeTicks)
})

test('the last ship leads to the ending, which pays for each life and outlasts a stray press', () => {
  const run = new Scenario({ mode: 'voyage', kit: true, ship: 8 }).alone().takeLastDot().playUntil('ending')
  expect(run.state.score).toBe(10 + 400 + 3000)
  expect(run.play(10).play(ENDING_HOLD_TICKS, 'UP').state.phase).toBe('ending')
  expect(classic.standing(run.play(1, 'LEFT').state).status).toBe('GAME_PASS')
})

test.each([{ mode: 'classic', kit: true }, { mode: 'voyage' }] as const)(
  'there is no kit in %o',
  (options) => {
    const [run, idle] = [new Scenario(options).play(4, 'LEFT'), new Scenario(options).play(4, 'LEFT')]
    expect(run.play(9, 'FIRE').play(9, 'SHUT').state).toEqual(idle.play(18).state)
    expect(classic.scene(run.state, 0)).not.toHaveProperty('kit')
    expect(classic.commands(run.state, 0)).toEqual(['NONE', 'UP', 'LEFT', 'DOWN', 'RIGHT'])
  },
)

test.each(game.botNames)('the %s shuts doors and stuns aliens', (bot) => {
  const seen = new Set<string>()
  playBots(game, {
    options: { mode: 'deep-space', kit: true, ship: 13 },
    seed: 1,
    bots: [bot],
    onEvent: ({ type }) => seen.add(type),
    until: () => seen.has('stunned') && seen.has('door-shut'),
  })
  expect([...seen]).toEqual(expect.arrayContaining(['stunned', 'door-shut']))
})
