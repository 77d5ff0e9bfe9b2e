import { describe, expect, it } from 'vitest'
import { range } from '#shared/engine/basics.ts'
import { playBots } from '#shared/engine/bots.ts'
import { BOTS } from '#shared/games/bisc/bots/index.ts'
import { game } from '#shared/games/bisc/game.ts'
import { classic } from '#shared/games/bisc/modes.ts'
import { TICKS_PER_STEP, type State } from '#shared/games/bisc/state.ts'
import { arena, causes, play, tick } from './scenario.ts'

const LEVELS = Object.keys(BOTS)

/** A fresh `hard` bot takes seat 0 while seat 1 goes straight on. */
function leaveToHard(state: State, steps: number) {
  const bot = BOTS.hard.create(0, 1)
  for (let step = 0; step < steps && state.phase === 'playing'; step++) {
    tick(state, [bot.act(state)])
    tick(state, [], TICKS_PER_STEP - 1)
  }
}

describe('bots', () => {
  it.each(LEVELS)('%s takes land, and never hits the border or its own trail in a crowd', (level) => {
    for (const seed of range(3)) {
      const bots = range(4).map(() => level)
      const { state } = playBots(game, { options: { size: 20, timeLimit: 30 }, seed, bots })
      expect(causes(state).filter((cause) => cause === 'border' || cause === 'own-trail')).toEqual([])
      expect(Math.max(...state.results[0]!.scores)).toBeGreaterThan(60)
    }
  })

  it.each([
    ['hard', 'easy', 9],
    ['hard', 'normal', 7],
    ['normal', 'easy', 7],
  ])('%s beats %s', (strong, weak, least) => {
    const winners = range(10).map((seed) => playBots(game, { seed, bots: [weak, strong] }).standing.winner)
    expect(winners.filter((winner) => winner === 1).length).toBeGreaterThanOrEqual(least)
  })

  it('hard cuts a trail that it can reach before its owner gets home', () => {
    const state = arena('B........ ......... .a....... .a....... .a....... .a....... .a....... .A.......')
    play(state, 'UUUU', 'RRRR')
    leaveToHard(state, 3)
    expect(state.players[1]!.out).toMatchObject({ cause: 'cut', by: 0 })
  })

  it('hard runs home when a rival comes for its trail', () => {
    const state = arena(`
      aaaaaaa.....
      A...........
      ............
      ............
      ............
      Bbbbbbbbbbbb`)
    play(state, 'RRR', 'RRR')
    state.players[1]!.heading = 'UP'
    leaveToHard(state, 4)
    expect(state.players[0]!.out).toBeNull()
    expect(state.players[0]!.score).toBeGreaterThan(10)
  })

  it('gentle cuts nobody', () => {
    const cuts = range(3).map((seed) => {
      const options = { mode: 'turf', size: 20, timeLimit: 30 } as const
      return playBots(game, { options, seed, bots: ['gentle', 'easy'] }).state.players[0]!.cuts
    })
    expect(cuts).toEqual([0, 0, 0])
  })

  it('decide from any state without changing it, and alike from one seed', () => {
    const { state } = playBots(game, { seed: 3, bots: LEVELS.slice(-3), until: ({ steps }) => steps === 60 })
    const before = structuredClone(state)
    const decide = () => Object.values(BOTS).map((bot, index) => bot.create(index % 3, 5).act(state))
    expect(decide()).toEqual(decide())
    expect(state).toEqual(before)
  })

  it('play on alone under the land rule, with no time limit', () => {
    const state = arena('Aa...... ........ ........ ........ ........ ........ bbbbbbbb bbbbbbbB', {
      winner: 'land',
      timeLimit: 0,
    })
    leaveToHard(state, 100)
    expect(classic.standing(state).winner).toBe(0)
  })
})
