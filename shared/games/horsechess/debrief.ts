import { at } from '#shared/engine/basics.ts'
import type { Debrief } from '#shared/engine/game.ts'
import { NEST } from './board.ts'
import { goalOf, horsesInGoal } from './scoring.ts'
import type { State } from './state.ts'

export function debrief(state: State, seat: number): Debrief {
  const places = at(state.places, seat)
  const home = `${horsesInGoal(state.rules, places)} of the ${goalOf(state.rules).needed} horses that it needed home`
  const had = `it had ${home}, and ${places.filter((place) => place === NEST).length} in the nest`
  return { cause: state.phase === 'over' ? `${state.seat + 1}P finished first: ${had}` : had }
}
