import { at } from '#shared/engine/basics.ts'

/** In the order of play, which is counter-clockwise from the top left. */
export const COLOURS = ['blue', 'yellow', 'green', 'red'] as const
export type Colour = (typeof COLOURS)[number]

export const TRACK_SQUARES = 48
const SQUARES_BETWEEN_STARTS = TRACK_SQUARES / COLOURS.length

export const MAX_HORSES = 4
export const HOME_STEPS = 6
export const DIE_FACES = 6

/**
 * A horse's place is how far it has come: the nest, then 0 (its start square) to 47 (its home arrival),
 * then 48 to 53 (the home steps).
 */
export const NEST = -1
export const START = 0
export const ARRIVAL = TRACK_SQUARES - 1

/** One horse on the board. Both are indexes, from 0. */
export interface Piece {
  seat: number
  horse: number
}

export interface Position {
  /** By seat. */
  colours: Colour[]
  /** By seat, then by horse. */
  places: number[][]
}

export function placeOf(position: Position, { seat, horse }: Piece): number {
  return at(at(position.places, seat), horse)
}

export function isOnTrack(place: number): boolean {
  return place >= START && place <= ARRIVAL
}

/** From 1 to 6, or 0 for a place that is not in home. */
export function homeStepOf(place: number): number {
  return Math.max(0, place - ARRIVAL)
}

/** The track square, counted from blue's start, at a colour's place on the track. */
export function squareOf(colour: Colour, place: number): number {
  return (COLOURS.indexOf(colour) * SQUARES_BETWEEN_STARTS + place) % TRACK_SQUARES
}

/** How far it is from one square to another in the direction of play. */
export function squaresBetween(from: number, to: number): number {
  return (to - from + TRACK_SQUARES) % TRACK_SQUARES
}

/**
 * The first horse on a seat's way from one place to another, and the place where the seat meets it.
 * All share the track; a home holds only its own colour.
 */
export function firstInTheWay(
  { colours, places }: Position,
  seat: number,
  from: number,
  to: number,
): { piece: Piece; place: number } | undefined {
  const start = squareOf(at(colours, seat), START)
  let first: { piece: Piece; place: number } | undefined
  for (let owner = 0; owner < colours.length; owner++) {
    const ownStart = squareOf(at(colours, owner), START)
    const horses = at(places, owner)
    for (let horse = 0; horse < horses.length; horse++) {
      const ownPlace = at(horses, horse)
      if (owner !== seat && !isOnTrack(ownPlace)) continue
      const place = owner === seat ? ownPlace : squaresBetween(start, ownStart + ownPlace)
      if (place > from && place <= (first?.place ?? to)) first = { piece: { seat: owner, horse }, place }
    }
  }
  return first
}

/** The seats in colour order, from blue. */
export function seatsInOrder(colours: readonly Colour[]): number[] {
  return COLOURS.map((colour) => colours.indexOf(colour)).filter((seat) => seat >= 0)
}

/** The next in the order of play, past those that have finished. */
export function seatAfter(
  colours: readonly Colour[],
  seat: number,
  finishers: readonly number[] = [],
): number {
  const order = seatsInOrder(colours).filter((other) => other === seat || !finishers.includes(other))
  return at(order, (order.indexOf(seat) + 1) % order.length)
}
