import { at } from '#shared/engine/basics.ts'
import { isPerson, type Seat } from '#shared/engine/seat.ts'
import { seatsIn, type State } from '#shared/games/bisc/state.ts'

const HURRY = 6

/** Once every person is out for good, the bots finish the round at speed. */
export function hurry(state: State, seats: readonly Seat[]): number {
  if (state.rules.comesBack) return 1
  const isAnyPersonIn = seatsIn(state).some((seat) => isPerson(at(seats, seat)))
  if (state.phase !== 'playing' || isAnyPersonIn || !seats.some(isPerson)) return 1
  // The last one to go out first sees what happened.
  const lastOut = Math.max(
    ...state.players.map(({ out }, seat) => (isPerson(at(seats, seat)) ? (out?.step ?? 0) : 0)),
  )
  return state.steps - lastOut > 2 * state.options.speed ? HURRY : 1
}
