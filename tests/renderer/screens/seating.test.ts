import { expect, it, vi } from 'vitest'
import { namedSeats } from '#renderer/play/describe.ts'
import { botSeat, fillSeats, withDevice, withSpareSeats } from '#renderer/screens/setup/seating.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { guestDevice, type Seat } from '#shared/engine/seat.ts'
import { GAMES } from '#shared/games/index.ts'
import type { Party } from '#shared/party/protocol.ts'

// The cabinets need a browser.
vi.mock('#renderer/games/index.ts', () => ({}))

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

const guest = (name: string): Seat => person(name, guestDevice(name))
const bisc = GAMES.find(({ id }) => id === 'bisc')!
const usual = botSeat(bisc.usualBot)

function fillWithMaiHere(remembered: Seat[]) {
  const guests = [{ name: 'Mai', device: guestDevice('Mai'), isAway: false }]
  useArcade.setState({ party: { guests } as Party })
  return fillSeats(bisc, bisc.schemas.options.parse({ players: 3 }), remembered)
}

it('seats a guest under the name that they joined by, and a bot for one who has left', () => {
  const seats = fillWithMaiHere([person('A'), guest('MAI'), guest('Lan')])
  expect(seats).toEqual([person('A'), guest('Mai'), usual])
})

it('leaves no namesake in the spare seat that a guest has moved from', () => {
  const seats = [person('A'), guest('Mai')]
  const remembered = withSpareSeats(seats, [person('A'), usual, guest('Mai')])
  expect(fillWithMaiHere(remembered)).toEqual([...seats, usual])
})

it("numbers a guest's namesake, and not the guest", () => {
  expect(namedSeats([person('Mai'), guest('Mai')]).map(({ name }) => name)).toEqual(['Mai 1', 'Mai'])
})
