import { expect, it } from 'vitest'
import { botSeat, withDevice, withSpareSeats } from '#renderer/screens/setup/seating.ts'
import type { Seat } from '#shared/engine/seat.ts'

const person = (name: string, device?: string): Seat => ({ kind: 'person', name, device })
const room = { connected: ['keys-0', 'keys-1', 'pad-0'], most: 3 }

it('seats a device with a person who has none, else in place of a bot, else in a new seat', () => {
  const first = person('A', 'keys-0')
  expect(withDevice([first, botSeat('easy'), person('B', 'pad-2')], 'pad-0', room)).toEqual([
    first,
    botSeat('easy'),
    person('B', 'pad-0'),
  ])
  expect(withDevice([first, botSeat('easy')], 'pad-0', room)).toEqual([first, person('', 'pad-0')])
  expect(withDevice([first, person('B', 'keys-1')], 'pad-0', room)).toHaveLength(3)
})

it('seats no device twice, and none at a full table', () => {
  const seats = [person('A', 'keys-0'), person('B', 'keys-1')]
  expect(withDevice(seats, 'keys-1', room)).toBeUndefined()
  expect(withDevice(seats, 'pad-0', { ...room, most: 2 })).toBeUndefined()
})

it('keeps spare seats for later, less a device that has moved to another seat', () => {
  const remembered = [person('A', 'keys-0'), botSeat('easy'), person('C', 'pad-0'), botSeat('hard')]
  const seats = [person('A', 'keys-0'), person('', 'pad-0')]
  expect(withSpareSeats(seats, remembered)).toEqual([...seats, person('C'), botSeat('hard')])
})
