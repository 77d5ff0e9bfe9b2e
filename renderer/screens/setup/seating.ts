import { cardOf, type Cabinet } from '#renderer/cabinet.ts'
import { namedSeats } from '#renderer/play/describe.ts'
import { guestIn, seatFor } from '#renderer/state/party.ts'
import { clamp, range } from '#shared/engine/basics.ts'
import { seatCount, type Game } from '#shared/engine/game.ts'
import type { Mode } from '#shared/engine/mode.ts'
import { isGuest, isLocal, isPerson, type Seat } from '#shared/engine/seat.ts'

/** Whether a mode has room for more than one. */
export function hasSeats({ seating }: Mode): boolean {
  return Math.max(...seating.counts) > 1
}

export function botSeat(bot: string): Seat {
  return { kind: 'builtin', name: '', bot }
}

/**
 * As many seats as the options have: the remembered ones, else a person in the first and bots in the rest.
 * A guest's seat is theirs only while they are at the party.
 */
export function fillSeats(
  game: Game,
  options: unknown,
  remembered: readonly Seat[],
  bot = game.usualBot,
): Seat[] {
  return range(seatCount(game, options)).map((index) => {
    const seat = remembered[index]
    const isUsable = seat && (seat.kind !== 'builtin' || game.botNames.includes(seat.bot ?? ''))
    if (isUsable && !isGuest(seat)) return seat
    const guest = seat && guestIn(seat)
    if (guest) return seatFor(guest)
    return index === 0 ? { kind: 'person', name: '' } : botSeat(bot)
  })
}

/** The seats for another go, in which guests who have left are not waited for. */
export function presentSeats(cabinet: Cabinet, options: unknown, seats: readonly Seat[]): Seat[] {
  return namedSeats(fillSeats(cabinet.game, options, seats, cardOf(cabinet, options).setup.firstOpponent))
}

/** A table with the people of another, each in the seat that they had as far as it has room, and its own bots. */
export function withPeopleOf(
  other: readonly Seat[],
  own: readonly Seat[],
  counts: readonly number[],
  bot: string,
): Seat[] {
  const count = clamp(other.findLastIndex(isPerson) + 1, own.length, Math.max(...counts))
  return range(count).map((index) => {
    const [theirs, ours] = [other[index], own[index]]
    if (theirs && isPerson(theirs)) return theirs
    return ours && !isPerson(ours) ? ours : (theirs ?? botSeat(bot))
  })
}

/** Keeps the remembered seats beyond these, for when there are more players again. A device sits only once. */
export function withSpareSeats(seats: readonly Seat[], remembered: readonly Seat[]): Seat[] {
  const isSeated = ({ device }: Seat): boolean =>
    device !== undefined && seats.some((seat) => seat.device === device)
  // Without its device, a guest's seat would pass for that of a namesake at this computer.
  const vacated = (seat: Seat): Seat =>
    isGuest(seat) ? { kind: 'builtin', name: '' } : { ...seat, device: undefined }
  const spare = remembered.slice(seats.length)
  return [...seats, ...spare.map((seat) => (isSeated(seat) ? vacated(seat) : seat))]
}

/** Seats a guest in a bot's place, else in a new seat. Undefined if they sit already, or all is taken. */
export function withGuest(
  seats: readonly Seat[],
  guest: Seat,
  counts: readonly number[],
): Seat[] | undefined {
  if (seats.some(({ device }) => device === guest.device)) return undefined
  const index = seats.findIndex((seat) => seat.kind === 'builtin')
  if (index >= 0) return seats.with(index, guest)
  return counts.includes(seats.length + 1) ? [...seats, guest] : undefined
}

/** Seats a device: with a person who has none, else in a bot's place, else in a new seat. Undefined if all is taken. */
export function withDevice(
  seats: readonly Seat[],
  device: string,
  room: { connected: readonly string[]; most: number },
): Seat[] | undefined {
  if (seats.some((seat) => seat.device === device)) return undefined
  const candidates = [
    seats.findIndex((seat) => isLocal(seat) && !room.connected.includes(seat.device ?? '')),
    seats.findIndex((seat) => seat.kind === 'builtin'),
    seats.length < room.most ? seats.length : -1,
  ]
  const index = candidates.find((candidate) => candidate >= 0)
  if (index === undefined) return undefined
  const before = seats[index]
  return seats.toSpliced(index, 1, {
    kind: 'person',
    name: before && isPerson(before) ? before.name : '',
    device,
  })
}
