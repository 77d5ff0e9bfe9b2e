import { at } from '#shared/engine/basics.ts'
import type { Moment } from '#shared/engine/goals.ts'
import { ARRIVAL, HOME_STEPS, MAX_HORSES, NEST, homeStepOf, isOnTrack } from './board.ts'
import type { Options } from './options.ts'
import { horsesInGoal } from './scoring.ts'
import type { Event, State } from './state.ts'

type Now = Moment<Options, State, Event>

/** The seat's own event of that type, if this step had one. */
function own<Type extends Event['type']>(
  { events, seat }: Now,
  type: Type,
): Extract<Event, { type: Type }> | undefined {
  return events.find(
    (event): event is Extract<Event, { type: Type }> => event.type === type && event.seat === seat,
  )
}

function capturesTwice(now: Now): boolean {
  const { memory } = now
  if (own(now, 'rolled')) memory.captures = 0
  if (own(now, 'captured')) memory.captures = (memory.captures ?? 0) + 1
  return memory.captures === 2
}

function arrivesAndEnters(now: Now): boolean {
  const { memory, state } = now
  const move = own(now, 'moved')
  if (own(now, 'rolled')) memory.arrived = undefined
  if (move?.to === ARRIVAL) memory.arrived = move.horse
  return state.rules.exactArrival && move?.from === ARRIVAL && move.horse === memory.arrived
}

function wastesRivalsRoll({ events: [first, second], seat }: Now): boolean {
  if (first?.type !== 'rolled' || second?.type !== 'droppedDice' || second.seat === seat) return false
  return second.stuck.some((horse) => 'by' in horse && horse.by.seat === seat)
}

function comesBack(now: Now): boolean {
  const { memory, seat, state } = now
  const inGoal = state.places.map((places) => horsesInGoal(state.rules, places))
  if (Math.max(...inGoal) - at(inGoal, seat) >= 2) memory.wasBehind = 1
  return memory.wasBehind === 1 && own(now, 'won') !== undefined
}

export const FEATS = {
  roadblock: wastesRivalsRoll,
  ambush: (now) => own(now, 'moved')?.from === NEST && own(now, 'captured') !== undefined,
  'double-kick': capturesTwice,
  'at-the-door': (now) => own(now, 'captured')?.from === ARRIVAL,
  'straight-in': arrivesAndEnters,
  'top-step': (now) => {
    const move = own(now, 'moved')
    return now.state.rules.home === 'numbered' && move?.from === ARRIVAL && homeStepOf(move.to) === HOME_STEPS
  },
  'full-gallop': ({ state, seat }) => at(state.places, seat).filter(isOnTrack).length === MAX_HORSES,
  comeback: comesBack,
} satisfies Record<string, (now: Now) => boolean>
