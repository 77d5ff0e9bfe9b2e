import type { Feat, Moment } from '#shared/engine/goals.ts'
import { LEVEL_COUNT } from './deluxe/field.ts'
import { POWERS, type Event as DeluxeEvent, type State as DeluxeState } from './deluxe/state.ts'
import type { Options } from './options.ts'
import type { Event, State } from './state.ts'

type DeluxeFeat = Feat<Options, DeluxeState, DeluxeEvent>
type DeluxeMoment = Moment<Options, DeluxeState, DeluxeEvent>

/** Campaign's and Endless's. */
export const FEATS = {
  smash: ({ events }) =>
    events.some((event) => event.type === 'brick' && event.isBroken && event.brick.kind === 'hard'),
  'in-the-attic': ({ state }) => state.combo >= 10,
} satisfies Record<string, Feat<Options, State, Event>>

/** A level of one's own could give any feat away. */
function inWorlds(check: DeluxeFeat): DeluxeFeat {
  return (moment) => !moment.state.isOwnLevel && check(moment)
}

/** How many events of a type there have been since the last of some others. */
function streak(
  { events, memory }: DeluxeMoment,
  type: DeluxeEvent['type'],
  ends: DeluxeEvent['type'][],
): number {
  for (const event of events) {
    if (ends.includes(event.type)) memory.count = 0
    else if (event.type === type) memory.count = (memory.count ?? 0) + 1
  }
  return memory.count ?? 0
}

const hasBeatenGuardian = ({ events }: DeluxeMoment): boolean =>
  events.some(({ type }) => type === 'guardian-beaten')

export const DELUXE_FEATS = {
  juggler: inWorlds(({ state }) => state.balls.length >= 9),
  'full-kit': inWorlds(
    ({ state }) => POWERS.filter((power) => power !== 'narrow' && state.powers[power] > 0).length >= 3,
  ),
  'chain-reaction': inWorlds(({ state, events, memory }) => {
    const blasts = (memory.blasts ?? 0) + events.filter(({ type }) => type === 'blast').length
    memory.blasts = state.fuses.length > 0 ? blasts : 0
    return blasts >= 10
  }),
  untouched: inWorlds(
    (moment) =>
      streak(moment, 'platform-hit', ['level-began']) === 0 &&
      moment.state.isFlawless &&
      hasBeatenGuardian(moment),
  ),
  'portal-hopper': inWorlds((moment) => streak(moment, 'portal', ['bounce', 'serve']) >= 3),
  'last-guardian': inWorlds((moment) => moment.state.level === LEVEL_COUNT && hasBeatenGuardian(moment)),
}
