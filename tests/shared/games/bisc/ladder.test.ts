import { expect, it } from 'vitest'
import { builtinSeat } from '#shared/engine/bots.ts'
import type { Seat } from '#shared/engine/seat.ts'
import { nextRung } from '#shared/games/bisc/ladder.ts'
import type { Options } from '#shared/games/bisc/options.ts'
import { arena } from './scenario.ts'

/** The bots that are offered after a match whose rounds went to `winners`. */
function offered(picture: string, players: string, winners: number[], options: Partial<Options> = {}) {
  const seats = players
    .split(' ')
    .map((name): Seat => (name === 'An' ? { kind: 'person', name } : builtinSeat(name)))
  const state = arena(picture, options)
  Object.assign(state, { phase: 'over', results: winners.map((winner) => ({ winner, scores: [] })) })
  return nextRung(state, seats)
    ?.map(({ name, bot }) => bot ?? name)
    .join(' ')
}

it.each([
  ['An gentle', [0, 1, 0, 0], 'An easy'],
  ['An easy', [0, 0, 0], 'An steady'],
  ['An easy', [0, 1, 0, 1, 0], undefined],
  ['An easy', [1, 1, 1], undefined],
  ['An hard', [0, 0, 0], undefined],
  ['An An', [0, 0, 0], undefined],
  ['easy gentle', [0, 0, 0], undefined],
])('after %s play %j to three, offers %s', (players, winners, next) => {
  expect(offered('AB ..', players, winners, { firstTo: 3 })).toBe(next)
})

it('wants a clear lead in a single round', () => {
  expect(offered('Aaaaa Bbb..', 'An keen', [0], { mode: 'turf' })).toBe('An normal')
  expect(offered('Aaaaa Bbbb.', 'An keen', [0], { mode: 'turf' })).toBeUndefined()
})

it('raises the beaten bots, and not the partner', () => {
  expect(offered('Aaaa B... C... D...', 'An easy easy hard', [0], { teams: true })).toBe(
    'An easy steady hard',
  )
})
