import type { Feat as AnyFeat } from '#shared/engine/goals.ts'
import { CHARGES } from './figures.ts'
import type { Options } from './options.ts'
import type { Event, State } from './state.ts'
import { tricorderReading } from './tricorder.ts'

type Feat = AnyFeat<Options, State, Event>

export const LONG_SHOT_CELLS = 10
export const NARROW_ESCAPE_STEPS = 2

function forget(memory: Record<string, number | undefined>): void {
  for (const key of Object.keys(memory)) memory[key] = 0
}

function has(events: readonly Event[], type: Event['type']): boolean {
  return events.some((event) => event.type === type)
}

/** So many different enemies have had `counted` happen to them since the last `opening`. */
function enemiesSince(opening: Event['type'], counted: Event['type'], count: number): Feat {
  return ({ events, memory }) => {
    for (const event of events) {
      if (event.type === opening) forget(memory)
      if (event.type === counted && 'enemy' in event) memory[event.enemy] = 1
    }
    return Object.values(memory).filter(Boolean).length >= count
  }
}

/** The memory holds the enemies that are stunned, or were when the flight began. */
const rudeAwakening: Feat = ({ events, memory }) =>
  events.some((event) => {
    if (event.type === 'arriving' || event.type === 'flee-ended') forget(memory)
    if (event.type === 'stunned' || event.type === 'woke')
      memory[event.enemy] = Number(event.type === 'stunned')
    return event.type === 'zapped' && memory[event.enemy] === 1
  })

/** A catch refills the phaser, so the ship must be cleared without one. */
const holdFire: Feat = ({ events, state, memory }) => {
  if (has(events, 'caught')) memory.caughtOn = state.ship
  return has(events, 'cleared') && state.kit?.charges === CHARGES && memory.caughtOn !== state.ship
}

export const FEATS = {
  'full-house': enemiesSince('pill', 'zapped', 4),
  'away-team': ({ events, state }) => state.isAway && (has(events, 'cleared') || has(events, 'refilled')),
  'narrow-escape': ({ events, state }) =>
    has(events, 'tunnel') && (tricorderReading(state) ?? Infinity) <= NARROW_ESCAPE_STEPS,
  'long-shot': ({ events, state }) =>
    has(events, 'stunned') && (state.kit?.shot?.length ?? 0) >= LONG_SHOT_CELLS,
  'no-visitors': enemiesSince('door-shut', 'bumped', 2),
  'rude-awakening': rudeAwakening,
  'hold-fire': holdFire,
} satisfies Record<string, Feat>

export const VOYAGE_FEATS = {
  ...FEATS,
  'home-at-last': ({ events, options }) => options.ship <= 1 && (has(events, 'ending') || has(events, 'won')),
} satisfies Record<string, Feat>
