import { cardOf, type Cabinet } from '#renderer/cabinet.ts'
import { namedSeats } from '#renderer/play/describe.ts'
import { members } from '#renderer/state/company.ts'
import { guestIn } from '#renderer/state/party.ts'
import { nameKey } from '#shared/data/names.ts'
import { playerNamed } from '#shared/data/players.ts'
import { range } from '#shared/engine/basics.ts'
import type { Mode } from '#shared/engine/mode.ts'
import { isGuest, isLocal, isPerson, type Seat } from '#shared/engine/seat.ts'

/** Whether a mode has room for more than one. */
export function hasSeats({ seating }: Mode): boolean {
  return Math.max(...seating.counts) > 1
}

export function botSeat(bot: string): Seat {
  return { kind: 'builtin', name: '', bot }
}

export interface Table {
  /** A person's seat is kept for that person if they are in, and is free otherwise. */
  seats: readonly Seat[]
  /** The keys of the names of those who were left out on purpose. */
  benched: readonly string[]
  /** It never has fewer seats than this, and grows to `most` for people who would otherwise sit out. */
  fewest: number
  most: number
}

/**
 * Seats people in the free seats, then in the built-in bots', then in new ones. `bot` takes what is left. Where there
 * are too many, those with the lowest `placeInLine` sit.
 */
export function seatPeople(
  table: Table,
  people: readonly Seat[],
  placeInLine: (name: string) => number,
  bot: Seat,
): Seat[] {
  const chairs = table.seats.map((seat) => (isPerson(seat) ? playerNamed(people, seat.name) : seat))
  const placesOf = (isWanted: (chair: Seat | undefined) => boolean): number[] =>
    range(chairs.length).filter((index) => isWanted(chairs[index]))
  const places = [
    ...placesOf((chair) => chair === undefined),
    ...placesOf((chair) => chair?.kind === 'builtin'),
    ...range(table.most).slice(chairs.length),
  ]
  const waiting = people.filter(
    (person) => !chairs.includes(person) && !table.benched.includes(nameKey(person.name)),
  )
  const chosen = waiting
    .toSorted((first, second) => placeInLine(first.name) - placeInLine(second.name))
    .slice(0, places.length)
  for (const person of waiting.filter((each) => chosen.includes(each))) chairs[places.shift() ?? 0] = person
  while (chairs.length > table.fewest && chairs.at(-1) === undefined) chairs.pop()
  return chairs.map((chair) => chair ?? bot)
}

/** The seats for another go. A bot takes the place of a guest who has left, unless nobody else would play. */
export function presentSeats(cabinet: Cabinet, options: unknown, seats: readonly Seat[]): Seat[] {
  const hasLeft = (seat: Seat): boolean => isGuest(seat) && !guestIn(seat)
  const bot = botSeat(cardOf(cabinet, options).setup.firstOpponent ?? cabinet.game.usualBot)
  const standIn = seats.some((seat) => isPerson(seat) && !hasLeft(seat)) ? undefined : members().find(isLocal)
  const first = seats.findIndex(hasLeft)
  return namedSeats(seats.map((seat, index) => (hasLeft(seat) ? (index === first && standIn) || bot : seat)))
}
