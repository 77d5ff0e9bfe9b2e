import { describe, expect, it } from 'vitest'
import { playBots } from '#shared/engine/bots.ts'
import { seedRandom } from '#shared/engine/random.ts'
import { game } from '#shared/games/pacman/game.ts'
import { regular } from '#shared/games/pacman/modes.ts'
import { generated, Scenario } from './scenario.ts'

describe('the lookahead bot', () => {
  it.each([1, 2])('clears level 1 of seed %i', (seed) => {
    const run = playBots(game, {
      seed,
      bots: ['lookahead'],
      maxTicks: 10_000,
      until: ({ level }) => level > 1,
    })
    expect(run.state.level).toBe(2)
  })

  it('turns away from a dot when that way ends between two ghosts', () => {
    const play = new Scenario().withGhosts(2).withDots([12, 1])
    play.put(play.pacMan, 13, 1, 'UP')
    play.put(play.ghost('blinky'), 7, 1, 'RIGHT', { mode: 'chase' })
    play.put(play.ghost('pinky'), 17, 1, 'LEFT', { mode: 'chase' })
    expect(regular.bots.lookahead.create(0, 1).act(play.state)).toBe('DOWN')
  })

  it("neither changes the state nor depends on the game's random numbers, even in fright", () => {
    const play = new Scenario({}, generated({}, 2))
    const [bot, blindBot] = [0, 1].map(() => regular.bots.lookahead.create(0, 9))
    let frightenedTicks = 0
    for (let tick = 0; tick < 2500; tick++) {
      const before = JSON.stringify(play.state)
      const action = bot.act(play.state)
      expect(JSON.stringify(play.state)).toBe(before)
      expect(blindBot.act({ ...play.state, random: seedRandom(tick) })).toBe(action)
      if (play.run(1, action).state.frightTicks > 0) frightenedTicks++
    }
    expect(frightenedTicks).toBeGreaterThan(300)
  })
})

it('the greedy bot eats most of a maze before it is caught for good', () => {
  expect(playBots(game, { seed: 1, bots: ['greedy'], maxTicks: 4000 }).state.score).toBeGreaterThan(2000)
})
