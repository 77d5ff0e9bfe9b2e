import { expect, it } from 'vitest'
import { medalsOn } from '#shared/data/medals.ts'
import { builtinSeat } from '#shared/engine/bots.ts'
import { seatCount } from '#shared/engine/game.ts'
import { writeLeaderboard } from '#shared/engine/leaderboards.ts'
import { game } from '#shared/games/bisc/game.ts'
import { classic } from '#shared/games/bisc/modes.ts'
import type { Options } from '#shared/games/bisc/options.ts'
import { sideScore } from '#shared/games/bisc/outcome.ts'
import { WHOLE_ARENA } from '#shared/games/bisc/ranking.ts'
import { startOf } from '#tests/shared/games/start.ts'
import { arena, causes, expectLand, play } from './scenario.ts'

function teamsPlayed(picture: string, routes: string[], options: Partial<Options> = {}) {
  const state = arena(picture, { teams: true, ...options })
  play(state, ...routes)
  return state
}

it('seats four, with partners in one half', () => {
  const options = game.schemas.options.parse({ teams: true })
  expect(seatCount(game, options)).toBe(4)
  expect(startOf(game, options, 0).players.map(({ x }) => x)).toEqual([10, 10, 29, 29])
})

it('closes a loop on the partner’s land, and leaves that land theirs', () => {
  const state = teamsPlayed('aA...... a....... bbbb.... Bbbbbbbb Cccccccc Dddddddd', [
    'RRDD',
    'RRRR',
    'RRRR',
    'RRRR',
  ])
  expectLand(state, 'aaaa.... aaaa.... bbbb....')
  expect(state.players[0]!.trail).toEqual([])
})

it('lets partners cross trails and heads, but not rivals', () => {
  const picture = 'A....... ........ .B...... Cccccccc Dddddddd'
  expect(causes(teamsPlayed(picture, ['RRR', 'UUR', 'RRR', 'RRR']))).toEqual(['in', 'in', 'in', 'in'])
  expect(causes(teamsPlayed('A.B. .... Cc.. Dd..', ['R', 'L', 'R', 'R']))).toEqual(['in', 'in', 'in', 'in'])
  expect(causes(teamsPlayed('A.C. .... Bb.. Dd..', ['R', 'R', 'L', 'R']))).toEqual([
    'head-on',
    'in',
    'head-on',
    'in',
  ])
})

it('brings a partner home whose head a capture takes in', () => {
  const state = teamsPlayed('aaA..... a....... aaa..... .B...... Cccccccc Dddddddd', ['DD', 'UU', 'RR', 'RR'])
  expectLand(state, 'aaa..... aaa..... aaa.....')
  expect(state.players[1]!.trail).toEqual([])
})

it('plays on while two teams are in, and then credits both partners, in or out', () => {
  const state = teamsPlayed('A..... Bbbbbb .C.... ..D...', ['U', 'R', 'L', 'L'])
  expect(classic.standing(state)).toMatchObject({ status: 'GAME_ALIVE', winner: null, winners: [] })
  play(state, '..', 'RR', 'LL', 'LL')
  expect(classic.standing(state)).toMatchObject({ status: 'GAME_OVER', winner: 0, winners: [0, 1] })
  expect([0, 1, 2].map((seat) => classic.ranking!.score!(state, seat))).toEqual([1667, 1667, undefined])
})

it('shows the shares that decide the round when time is up and a partner is out', () => {
  const options = { timeLimit: 1, speed: 1 }
  const state = teamsPlayed('Aaaaaa Bb.... Cc.... Dd....', ['U', 'R', 'R', 'R'], options)
  expect(classic.standing(state).winners).toEqual([2, 3])
  expect([0, 2].map((seat) => sideScore(state, seat))).toEqual([2, 4])
})

it('keeps a fallen partner’s points where most land wins, but never ranks more than the arena', () => {
  const options = { timeLimit: 1, speed: 1, winner: 'land' } as const
  const state = arena('Aaaaaa Bb.... Cc.... Dd....', { teams: true, ...options })
  state.players[0]!.score = 35
  play(state, 'U', 'R', 'R', 'R')
  expect(sideScore(state, 1)).toBe(37)
  expect(classic.ranking!.score!(state, 1)).toBe(WHOLE_ARENA)
})

it('has four players in teams, however many were asked for', () => {
  expect(game.schemas.options.parse({ teams: true, players: 2 }).players).toBe(4)
})

it.each(['classic', 'turf'] as const)('adds up partners’ land at the end of %s', (mode) => {
  const state = teamsPlayed('Aaaaa. Bb.... Cccc.. Dddd..', ['R', 'R', 'R', 'R'], {
    mode,
    timeLimit: 1,
    speed: 1,
  })
  expect(classic.standing(state).winners).toEqual([2, 3])
  expect(classic.scene(state, 2)).toMatchObject({ partner: 3 })
})

it('keeps in a player with no land whose partner has some', () => {
  const state = teamsPlayed('ccC..... cA...... ccc..... Bbbbbbbb Dddddddd', ['LU', 'RR', 'DD', 'RR'])
  expect(state.players[0]).toMatchObject({ score: 0, out: null })
})

it.each(['classic', 'turf'] as const)('gives no medal in %s to whoever a stronger bot carries', (mode) => {
  const options = game.schemas.options.parse({ mode, teams: true, arena: 'fort' })
  const medalsWith = (...bots: string[]) => {
    const id = writeLeaderboard(game, options, [{ kind: 'person', name: 'An' }, ...bots.map(builtinSeat)])!
    return medalsOn(game, id)?.[0]
  }
  expect(medalsWith('hard', 'gentle', 'gentle')).toBeUndefined()
  expect(medalsWith('keen', 'keen', 'gentle')).toBe(`${mode}-teams`)
  expect(medalsWith('easy', 'hard', 'hard')).toBe(`${mode}-teams`)
})
