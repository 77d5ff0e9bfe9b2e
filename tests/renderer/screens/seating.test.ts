import { expect, it, vi } from 'vitest'
import { botSeat, seatPeople, type Table } from '#renderer/screens/setup/seating.ts'
import type { Seat } from '#shared/engine/seat.ts'

// Pixi asks which browser it is in as it loads.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }))

const person = (name: string): Seat => ({ kind: 'person', name })
const OWN_BOT: Seat = { kind: 'outside', name: 'bot.py' }

function seated(table: Partial<Table>, names: string, satLast: string[] = []) {
  const whole = { seats: [person(''), botSeat('hard')], benched: [], fewest: 2, most: 4, ...table }
  const seats = seatPeople(whole, Array.from(names, person), (name) => satLast.indexOf(name), botSeat('easy'))
  return seats.map(({ name, bot }) => bot ?? name).join(' ')
}

it.each([
  ['A', 'A hard'],
  ['AB', 'A B'],
  ['ABC', 'A B C'],
  ['ABCDE', 'A B C D'],
])('seats %s in the free seat, then in the bot’s, then in new ones', (names, expected) => {
  expect(seated({}, names)).toBe(expected)
})

it('seats first those who have sat out longest', () => {
  expect(seated({ most: 2 }, 'ABCD', ['C', 'A', 'B'])).toBe('C D')
})

it('never takes the seat of a bot that somebody wrote', () => {
  expect(seated({ seats: [OWN_BOT, botSeat('hard')] }, 'AB')).toBe('bot.py A B')
})

it('keeps people where they were put, leaves out who was left out, and seats a newcomer', () => {
  const table = { seats: [botSeat('hard'), person('B'), person('A')], benched: ['c'] }
  expect([seated(table, 'ABC'), seated(table, 'ABCD')]).toEqual(['hard B A', 'D B A'])
})

it('gives a bot the seat of somebody who has left, and drops it if it was only added for them', () => {
  expect(seated({ seats: ['A', 'B', 'C', 'D'].map(person) }, 'AC')).toBe('A easy C')
})
