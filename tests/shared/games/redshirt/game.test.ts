import fc from 'fast-check'
import { expect, test } from 'vitest'
import { playBots } from '#shared/engine/bots.ts'
import { writeLeaderboard } from '#shared/engine/leaderboards.ts'
import { modeOf } from '#shared/engine/mode.ts'
import { seedRandom } from '#shared/engine/random.ts'
import { Run } from '#shared/engine/run.ts'
import { game } from '#shared/games/redshirt/game.ts'
import { classic } from '#shared/games/redshirt/modes.ts'
import { ENEMY_KINDS } from '#shared/games/redshirt/options.ts'
import { ACTIONS } from '#shared/games/redshirt/state.ts'
import { Scenario } from './scenario.ts'

const parse = (options: object) => game.schemas.options.parse(options)

test('each mode and kind of enemy has a leaderboard, and a chosen ship has none', () => {
  expect(writeLeaderboard(game, parse({}), [])).toBe('classic-instinct')
  expect(writeLeaderboard(game, parse({ mode: 'deep-space', enemies: 'tactical' }), [])).toBe(
    'deep-space-tactical',
  )
  expect(writeLeaderboard(game, parse({ mode: 'voyage', ship: 1 }), [])).toBeUndefined()
  expect(game.daily(1).mode).toBe('deep-space')
})

test('runs with the kit rank apart, and so does a Voyage from each later ship', () => {
  const boardOf = (options: object) => writeLeaderboard(game, parse({ kit: true, ...options }), [])
  expect([0, 1, 2, 8].map((ship) => boardOf({ mode: 'voyage', ship }))).toEqual([
    'voyage-kit-instinct',
    'voyage-kit-instinct',
    'voyage-kit-from-2-instinct',
    'voyage-kit-from-8-instinct',
  ])
  expect([0, 2].map((ship) => boardOf({ mode: 'deep-space', ship }))).toEqual([
    'deep-space-kit-instinct',
    undefined,
  ])
  expect(boardOf({ mode: 'classic' })).toBe('classic-instinct')
})

test('a ship is reached by clearing the one before it, in a Voyage', () => {
  const reached = ({ options, state }: Scenario) => modeOf(game, options).reached(parse(options), state)
  const onward = (run: Scenario) => run.alone().takeLastDot().playUntil('arriving')
  const voyage = new Scenario({ mode: 'voyage', ship: 5 })
  expect(reached(voyage)).toBeUndefined()
  expect(reached(onward(voyage))).toBe(6)
  expect(reached(onward(new Scenario({ mode: 'deep-space' })))).toBeUndefined()
})

test('only Deep Space has a ninth ship', () => {
  expect(() => parse({ mode: 'voyage', ship: 9 })).toThrow('Only deep-space has more than 8 ships')
  expect(new Scenario({ mode: 'deep-space', ship: 9 }).state.level).toBe(9)
})

test('whatever is pressed, everyone stays in the passages and the state stays plain data', () => {
  const presses = fc.array(fc.tuple(fc.integer({ min: 1, max: 40 }), fc.constantFrom(...ACTIONS)), {
    minLength: 80,
  })
  const options = fc.record({
    mode: fc.constantFrom(...game.modes.map(({ id }) => id)),
    enemies: fc.constantFrom(...ENEMY_KINDS),
    kit: fc.boolean(),
  })
  const holds = fc.property(options, fc.nat(), presses, (chosen, seed, script) => {
    const run = new Scenario(chosen, seed)
    for (const [ticks, action] of script) {
      const { crewman, enemies } = run.play(ticks, action).state
      expect([crewman, ...enemies].every(({ cell }) => run.map.isOpen(cell))).toBe(true)
    }
    expect(JSON.parse(JSON.stringify(run.state))).toEqual(run.state)
  })
  fc.assert(holds, { seed: 1, numRuns: 25 })
})

test('the bot clears a generated ship, and the recording plays back to the same state', () => {
  const options = { mode: 'deep-space' } as const
  const run = playBots(game, { options, seed: 1, bots: ['veteran'], until: (state) => state.level === 2 })
  expect(run.state).toMatchObject({ level: 2, lives: 3 })
  const replay = Run.from(game, JSON.parse(JSON.stringify(run.recording())))
  replay.playBackTo(run.tick)
  expect(replay.state).toEqual(run.state)
})

test("the bot neither changes the state nor depends on the run's generator", () => {
  const { state } = new Scenario().play(120)
  const before = structuredClone(state)
  const decide = (random: typeof state.random) => classic.bots.veteran!.create(0, 5).act({ ...state, random })
  const choices = [state.random, seedRandom(2), seedRandom(3)].map(decide)
  expect(new Set(choices).size).toBe(1)
  expect(state).toEqual(before)
})

test('the scene says where he can next turn', () => {
  const { state } = new Scenario().play(2, 'LEFT')
  expect(classic.scene(state, 0)).toMatchObject({
    board: 'ship',
    lives: 3,
    maze: expect.arrayContaining(['oooooooXoooXooooooo']),
    player: { position: [9, 16], direction: 'LEFT', next_stop: [8, 16], ticks_to_stop: 6 },
    enemies: Array(4).fill(expect.objectContaining({ kind: 'instinct', mode: 'chase' })),
  })
})
