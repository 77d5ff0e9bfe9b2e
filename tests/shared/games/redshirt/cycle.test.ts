import { describe, expect, test } from 'vitest'
import { range } from '#shared/engine/basics.ts'
import { classic } from '#shared/games/redshirt/modes.ts'
import { fixedDeck } from '#shared/games/redshirt/ships/index.ts'
import { Scenario } from './scenario.ts'

const getCaught = (run: Scenario) => run.playUntil('message').playUntil('running')

test('the chase waits for his first move, but for 5 seconds at most', () => {
  const arriving = () => new Scenario().playUntil('arriving')
  expect(arriving().play(299).state.phase).toBe('arriving')
  expect(arriving().play(300).state.phase).toBe('running')
  expect(arriving().play(100).play(1, 'LEFT').state.phase).toBe('running')
})

describe('being caught', () => {
  test('on the ship costs no life, and sends him away to the reversed board', () => {
    const run = getCaught(new Scenario())
    expect(run.state).toMatchObject({ lives: 3, isAway: true, deck: fixedDeck(0).toReversed() })
    expect(run.position).toEqual([9, 5])
  })

  test('away costs a life, and brings him back to the ship', () => {
    expect(getCaught(getCaught(new Scenario())).state).toMatchObject({
      lives: 2,
      isAway: false,
      deck: fixedDeck(0),
    })
  })

  test('brings back all dots and pills, both ways, and keeps the score', () => {
    const run = new Scenario()
    for (const trip of [1, 2]) {
      run.place([1, 1]).play(24, 'DOWN')
      expect(run.state.pills).toHaveLength(3)
      run.place([9, 3 + 15 * (trip - 1)])
      getCaught(run)
      expect([run.state.dots.length, run.state.pills.length]).toEqual([188, 4])
    }
    expect(run.state.score).toBeGreaterThanOrEqual(100)
  })

  test('for the sixth time takes the last life, and ends the game', () => {
    const run = new Scenario()
    range(5).forEach(() => getCaught(run))
    expect(classic.standing(run.state).status).toBe('GAME_ALIVE')
    expect(classic.standing(run.playUntil('lost').state)).toMatchObject({ status: 'GAME_OVER', winner: null })
    expect(run.state.lives).toBe(0)
  })

  test('shows a message that a new press ends, but not at once, and not a held key', () => {
    const run = new Scenario().playUntil('message')
    expect(run.play(100, 'UP').state.phase).toBe('message')
    expect(run.play(1, 'LEFT').state.phase).toBe('arriving')
  })

  test('happens when they swap cells', () => {
    const run = new Scenario().alone().place([3, 20])
    const enemy = run.placeEnemy(0, [4, 20], 'LEFT')
    run.play(1).play(4, 'RIGHT')
    expect([run.position, run.map.pointOf(enemy.cell)]).toEqual([
      [4, 20],
      [3, 20],
    ])
    expect(run.state.phase).toBe('caught')
  })

  test.each(range(20))('happens head-on, with a head start of %d ticks', (ticks) => {
    const run = new Scenario().alone().place([2, 20])
    run.placeEnemy(ticks % 4, [7, 20], 'LEFT')
    expect(run.play(ticks).play(40, 'RIGHT').state.phase).toBe('caught')
  })
})

describe('a pill', () => {
  test('scores 50 and makes all flee for 6 seconds, with a warning', () => {
    const run = new Scenario().takePill()
    const moods = () => run.state.enemies.map(({ mood }) => mood).join()
    expect(run.state.score).toBe(50)
    run.play(359)
    expect([moods(), run.count('flee-warning')]).toEqual(['flee,flee,flee,flee', 1])
    run.play(1)
    expect(moods()).toBe('chase,chase,chase,chase')
  })

  test('restarts the time of the one before', () => {
    const run = new Scenario().alone().takePill().play(200)
    expect(run.place([17, 1]).play(4, 'DOWN').state.fleeTicks).toBe(360)
  })

  test('lets him banish an enemy for 200, which is back on the bridge in chase 2 seconds later', () => {
    const run = new Scenario().alone().takePill().play(4)
    const enemy = run.placeEnemy(1, [1, 1], 'DOWN', { mood: 'flee', progress: 1, pace: 16 })
    run.play(7)
    expect([enemy.mood, run.state.score]).toEqual(['gone', 250])
    run.play(119)
    expect(enemy.mood).toBe('gone')
    run.play(1)
    expect(enemy.mood).toBe('chase')
    expect(run.state.deck.join('')[enemy.cell]).toBe('B')
  })
})

describe('Classic', () => {
  test('after the last dot brings back the dots but not the pills, and counts a level', () => {
    const run = new Scenario().alone().takePill().play(4).takeLastDot()
    expect(run.state).toMatchObject({ level: 2, phase: 'running' })
    expect([run.state.dots.length, run.state.pills.length]).toEqual([187, 3])
  })

  test('is won at 3,333,360 points', () => {
    const run = new Scenario().alone()
    run.state.score = 3_333_340
    expect(classic.standing(run.play(8, 'LEFT').state).status).toBe('GAME_ALIVE')
    expect(classic.standing(run.play(80, 'LEFT').state)).toMatchObject({
      status: 'GAME_PASS',
      scores: [3_333_360],
    })
  })

  test('never scores past the win', () => {
    const run = new Scenario().alone()
    run.state.score = 3_333_350
    expect(run.takePill().state).toMatchObject({ phase: 'won', score: 3_333_360 })
  })
})

describe('Voyage', () => {
  test('goes through eight ships, and is won by clearing the last', () => {
    const run = new Scenario({ mode: 'voyage' })
    for (let ship = 1; ship < 8; ship++) {
      expect(run.state).toMatchObject({ level: ship, deck: fixedDeck(ship) })
      run.takeLastDot().playUntil('running')
    }
    expect(classic.standing(run.takeLastDot().playUntil('won').state)).toMatchObject({
      status: 'GAME_PASS',
      level: 8,
    })
  })

  test('moves on to the next ship when the away board is cleared', () => {
    const run = getCaught(new Scenario({ mode: 'voyage', ship: 3 }))
    expect(run.state.deck).toEqual(fixedDeck(3).toReversed())
    run.takeLastDot().playUntil('running')
    expect(run.state).toMatchObject({ isAway: false, level: 4, lives: 3, deck: fixedDeck(4) })
  })
})

test('Deep Space ends neither at the eighth ship nor at the winning score', () => {
  const run = new Scenario({ mode: 'deep-space', ship: 8 })
  const eighth = run.state.deck
  run.state.score = 3_333_350
  run.takeLastDot().playUntil('running')
  expect(classic.standing(run.state)).toMatchObject({ status: 'GAME_ALIVE', level: 9 })
  expect(run.state.deck).not.toEqual(eighth)
})

test.each([
  [false, 'chase'],
  [true, 'flee'],
])('with a new pill while it is gone (%s), an enemy comes back to %s', (hasNewPill, mood) => {
  const run = new Scenario().alone().takePill()
  const enemy = run.placeEnemy(0, run.position, 'UP', { mood: 'flee' })
  run.play(1)
  expect(enemy.mood).toBe('gone')
  if (hasNewPill) run.place([17, 1]).play(4, 'DOWN')
  while (enemy.mood === 'gone') run.play(1)
  expect([run.count('pill'), enemy.mood]).toEqual([hasNewPill ? 2 : 1, mood])
})
