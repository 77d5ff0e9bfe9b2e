import { at } from '#shared/engine/basics.ts'
import { sumOf, type Learning } from '#shared/engine/learning.ts'
import {
  ARRIVAL,
  DIE_FACES,
  HOME_STEPS,
  isOnTrack,
  MAX_HORSES,
  NEST,
  seatsInOrder,
  squareOf,
  squaresBetween,
  START,
  TRACK_SQUARES,
} from './board.ts'
import { MAX_PLAYERS } from './options.ts'
import { picture } from './picture.ts'
import { ACTIONS, type Event, type State } from './state.ts'

const PLACES = ARRIVAL + HOME_STEPS - NEST
const PER_HORSE = 2

function observe({ colours, places, unplayed }: State, seat: number, into: Float32Array): void {
  into.set(unplayed.map((die) => die / DIE_FACES))
  const order = seatsInOrder(colours)
  const ownStart = squareOf(at(colours, seat), START)
  order.forEach((owner, turn) => {
    const later = (turn - order.indexOf(seat) + order.length) % order.length
    at(places, owner).forEach((place, horse) => {
      const square = isOnTrack(place)
        ? squaresBetween(ownStart, squareOf(at(colours, owner), place)) / TRACK_SQUARES
        : -1
      into.set([(place - NEST) / PLACES, square], unplayed.length + PER_HORSE * (later * MAX_HORSES + horse))
    })
  })
}

export function learning(): Learning<State, Event> {
  return {
    actions: ACTIONS.filter((action) => action !== 'NONE' && action !== 'ROLL'),
    isMasked: true,
    shape: [2 + PER_HORSE * MAX_PLAYERS * MAX_HORSES],
    observe,
    picture,
    reward: ({ events, seat }) =>
      sumOf(events, (event) => (event.type !== 'won' ? 0 : event.seat === seat ? 1 : -1)),
  }
}
