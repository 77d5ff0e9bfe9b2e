import type { Goals, Moment } from '#shared/engine/goals.ts'
import { LEVEL_COUNT } from './deluxe/field.ts'
import { POWERS, type Event as DeluxeEvent, type State as DeluxeState } from './deluxe/state.ts'
import type { Options } from './options.ts'
import type { Event, State } from './state.ts'

type AnyFeat = (moment: Moment<Options, State | DeluxeState, Event | DeluxeEvent>) => boolean
type DeluxeMoment = Moment<Options, DeluxeState, DeluxeEvent>

/** A state's mode says whose events it has. A level of one's own could give any feat away. */
function inDeluxe(check: (moment: DeluxeMoment) => boolean): AnyFeat {
  return (moment) => 'isOwnLevel' in moment.state && !moment.state.isOwnLevel && check(moment as DeluxeMoment)
}

function inShaft(check: (moment: Moment<Options, State, Event>) => boolean): AnyFeat {
  return (moment) =>
    ['campaign', 'endless'].includes(moment.state.mode) && check(moment as Moment<Options, State, Event>)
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

export const goals: Goals<Options, State | DeluxeState, Event | DeluxeEvent> = {
  medals: {
    campaign: { leaderboards: /^campaign-/, scores: [1300, 60_000, 120_000] },
    endless: { leaderboards: /^endless-/, scores: [1400, 25_000, 40_000] },
    deluxe: { leaderboards: /^deluxe-(easy|normal)$/, scores: [100_000, 160_000, 200_000] },
    together: { leaderboards: /^deluxe-pair-/, scores: [150_000, 200_000, 225_000] },
  },
  feats: {
    smash: inShaft(({ events }) =>
      events.some((event) => event.type === 'brick' && event.isBroken && event.brick.kind === 'hard'),
    ),
    'in-the-attic': inShaft(({ state }) => state.combo >= 10),
    juggler: inDeluxe(({ state }) => state.balls.length >= 9),
    'full-kit': inDeluxe(
      ({ state }) => POWERS.filter((power) => power !== 'narrow' && state.powers[power] > 0).length >= 3,
    ),
    'chain-reaction': inDeluxe(({ state, events, memory }) => {
      const blasts = (memory.blasts ?? 0) + events.filter(({ type }) => type === 'blast').length
      memory.blasts = state.fuses.length > 0 ? blasts : 0
      return blasts >= 10
    }),
    untouched: inDeluxe(
      (moment) =>
        streak(moment, 'platform-hit', ['level-began']) === 0 &&
        moment.state.isFlawless &&
        hasBeatenGuardian(moment),
    ),
    'portal-hopper': inDeluxe((moment) => streak(moment, 'portal', ['bounce', 'serve']) >= 3),
    'last-guardian': inDeluxe((moment) => moment.state.level === LEVEL_COUNT && hasBeatenGuardian(moment)),
  },
}
