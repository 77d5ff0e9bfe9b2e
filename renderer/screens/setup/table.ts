// Who sits where. A mode remembers its bots and its number of seats, and the people are whoever is in.
import { create } from 'zustand'
import type { Cabinet, Card } from '#renderer/cabinet.ts'
import { connectedDevices, KEY_SETS } from '#renderer/input/devices.ts'
import { placeInLine, members, turnHolder } from '#renderer/state/company.ts'
import { currentParty, guestIn } from '#renderer/state/party.ts'
import { knownPlayer } from '#renderer/state/players.ts'
import { nameKey } from '#shared/data/names.ts'
import { playerNamed } from '#shared/data/players.ts'
import { range } from '#shared/engine/basics.ts'
import { optionsFor, seatCount } from '#shared/engine/game.ts'
import { flagsOf, seatOption } from '#shared/engine/mode.ts'
import { isPerson, type Seat } from '#shared/engine/seat.ts'
import { chosenCard, remember, remembered } from './memory.ts'
import { botSeat, seatPeople, type Table } from './seating.ts'

const FREE_SEAT: Seat = { kind: 'person', name: '\0' }

/** By `GAME/MODE`, the tables that somebody has arranged by hand since the arcade opened. */
export const useTables = create<Record<string, Table | undefined>>(() => ({}))

const keyOf = ({ game }: Cabinet, { mode }: Card): string => `${game.id}/${mode.id}`

/** The devices of the guests who were away when the setup screen opened. They may have gone home, and are not waited for. */
let absent: string[] = []

export function noteAbsentGuests(): void {
  absent = (currentParty()?.guests ?? []).flatMap(({ device, isAway }) => (isAway ? device : []))
}

function botOf({ game }: Cabinet, { setup }: Card): Seat {
  return botSeat(setup.firstOpponent ?? game.usualBot)
}

/** The remembered table, with nobody at it. */
function usualSeats(cabinet: Cabinet, card: Card): Seat[] {
  const { game } = cabinet
  const { options, seats } = remembered(cabinet, card)
  const count = card.mode.seating.counts.find((each) => each === options[seatOption(card.mode)])
  return range(count ?? seatCount(game, optionsFor(game, card.mode))).map((index) => {
    const seat = seats[index] ?? (index === 0 ? FREE_SEAT : botOf(cabinet, card))
    if (isPerson(seat)) return FREE_SEAT
    return seat.kind === 'outside' || game.botNames.includes(seat.bot ?? '') ? seat : botOf(cabinet, card)
  })
}

/** Where all move at once, each needs a device. Of those who share the keyboard and the free pads, the next in line play. */
function withDevices(people: readonly Seat[], placed: readonly Seat[]): Seat[] {
  const ownPad = ({ device }: Seat): string | undefined =>
    KEY_SETS.some((set) => set === device) ? undefined : device
  const free = connectedDevices().filter((device) => !people.some((person) => ownPad(person) === device))
  const isPlaced = ({ name }: Seat): boolean => playerNamed(placed.filter(isPerson), name) !== undefined
  const sharing = people.filter((person) => ownPad(person) === undefined)
  const left = sharing
    .filter((person) => !isPlaced(person))
    .sort((first, second) => placeInLine(first.name) - placeInLine(second.name))
    .slice(Math.max(0, free.length - sharing.filter(isPlaced).length))
  return people.filter((person) => !left.includes(person))
}

/** Names of bots that have none are left empty. */
export function seatsFor(cabinet: Cabinet, card: Card): Seat[] {
  const people = members().filter(
    (member) => !(absent.includes(member.device ?? '') && guestIn(member)?.isAway),
  )
  const usual = usualSeats(cabinet, card)
  const most = Math.max(...card.mode.seating.counts)
  const arranged = useTables.getState()[keyOf(cabinet, card)]
  // A table of bots was chosen in order to watch them.
  if (!arranged && !usual.some(isPerson) && (people.length === 1 || most === 1)) return usual
  const table: Table = arranged ?? { seats: usual, benched: [], fewest: usual.length, most }
  const wanted = people.filter(({ name }) => !table.benched.includes(nameKey(name)))
  const isTurnBased = card.mode.pace(optionsFor(cabinet.game, card.mode)) === 'turn-based'
  const able = isTurnBased ? people : withDevices(wanted, table.seats)
  const filler = botOf(cabinet, card)
  // A seat that somebody has left goes back to the bot that had it.
  const seats = seatPeople(table, able, placeInLine, filler).map((seat, index) =>
    seat === filler && usual[index]?.kind === 'builtin' ? usual[index] : seat,
  )
  return seats.length === 1 && seats.some(isPerson) ? [turnHolder()] : seats
}

function isArranged(cabinet: Cabinet, card: Card): boolean {
  return useTables.getState()[keyOf(cabinet, card)] !== undefined
}

/** The options that give the seated players their own colours. Once a table is arranged by hand, its colours stay. */
export function wishedOptions(cabinet: Cabinet, card: Card): object {
  if (!card.setup.takeHues || isArranged(cabinet, card)) return {}
  const seats = seatsFor(cabinet, card)
  const options = cabinet.game.schemas.options.safeParse({
    ...remembered(cabinet, card).options,
    ...flagsOf(card.mode),
    players: seats.length,
  }).data
  const wishes = seats.map((seat) => (isPerson(seat) ? knownPlayer(seat.name)?.colour : undefined))
  return options && wishes.some(Boolean) ? card.setup.takeHues(options, wishes) : {}
}

/** Keeps this table for the chosen mode. Whoever is in and not at it stays out, and whoever joins later sits down. */
export function arrange(cabinet: Cabinet, seats: Seat[]): void {
  const card = chosenCard(cabinet)
  const usual = usualSeats(cabinet, card)
  const first = seats.findIndex(isPerson)
  // Seats that the table has grown for tonight's people are not remembered.
  const isResized = seats.length !== seatsFor(cabinet, card).length || first >= usual.length
  const fewest = isResized ? seats.length : usual.length
  const kept = remembered(cabinet, card).seats
  const stored = seats.map((seat, index): Seat => {
    const earlier = kept[index]
    if (!isPerson(seat)) return seat
    if (index === first) return { kind: 'person', name: '' }
    return earlier && !isPerson(earlier) ? earlier : botOf(cabinet, card)
  })
  remember(cabinet, {
    seats: [...stored, ...kept.slice(seats.length)],
    options: { ...wishedOptions(cabinet, card), [seatOption(card.mode)]: fewest },
  })
  const benched = members().flatMap(({ name }) =>
    playerNamed(seats.filter(isPerson), name) ? [] : nameKey(name),
  )
  const most = Math.max(...card.mode.seating.counts)
  useTables.setState({ [keyOf(cabinet, card)]: most > 1 ? { seats, benched, fewest, most } : undefined })
}

/** Changes a seat as it is now: somebody may have joined while a dialog was open. */
export function changeSeat(cabinet: Cabinet, index: number, change: (seat: Seat) => Seat): void {
  const seats = seatsFor(cabinet, chosenCard(cabinet))
  const before = seats[index]
  if (!before) return
  const seat = change(before)
  // Somebody who sat elsewhere changes places with whoever was in this seat.
  const from = isPerson(seat) ? seats.findIndex((other) => isPerson(other) && other.name === seat.name) : -1
  arrange(cabinet, (from < 0 ? seats : seats.with(from, before)).with(index, seat))
}

/** A new seat goes to somebody who sits out, or else to a bot. */
export function resize(cabinet: Cabinet, count: number): void {
  const card = chosenCard(cabinet)
  const seats = seatsFor(cabinet, card)
  const out = members().filter(
    ({ name }) => seats.some(isPerson) && !playerNamed(seats.filter(isPerson), name),
  )
  const spare = (index: number): Seat | undefined =>
    remembered(cabinet, card)
      .seats.slice(index, index + 1)
      .find((seat) => !isPerson(seat))
  const resized = range(count).map(
    (index) => seats[index] ?? out.shift() ?? spare(index) ?? botOf(cabinet, card),
  )
  arrange(cabinet, resized)
}

/** After a game at a table that was too small for everybody, the next goes to those who have sat out longest. */
export function takeTurns(cabinet: Cabinet): void {
  const key = keyOf(cabinet, chosenCard(cabinet))
  const { seats = [], benched = [] } = useTables.getState()[key] ?? {}
  if (benched.length === 0 || !seats.every(isPerson)) return
  const { length } = seats
  useTables.setState({
    [key]: { seats: seats.map(() => FREE_SEAT), benched: [], fewest: length, most: length },
  })
}
