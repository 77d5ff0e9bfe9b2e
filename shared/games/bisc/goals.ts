import { at } from '#shared/engine/basics.ts'
import type { Feat as AnyFeat } from '#shared/engine/goals.ts'
import type { Options } from './options.ts'
import { sideScore } from './outcome.ts'
import { cellOf, type Event, type State } from './state.ts'
import { isSameSide, partnerOf } from './teams.ts'
import { isLeap } from './terrain.ts'

type Feat = AnyFeat<Options, State, Event>
type Capture = Extract<Event, { type: 'capture' }>

/** Done by a capture of the seat's own that passes a test. */
function capturing(isDone: (capture: Capture, state: State) => boolean): Feat {
  return ({ events, seat, state }) =>
    events.some((event) => event.type === 'capture' && event.seat === seat && isDone(event, state))
}

/** Done by putting a rival out in that way, and staying in. */
function puttingOut(cause: 'cut' | 'head-on' | 'no-land'): Feat {
  return ({ events, seat, state }) =>
    !at(state.players, seat).out &&
    events.some((event) => event.type === 'out' && event.fate.cause === cause && event.fate.by === seat)
}

export const FEATS = {
  snip: puttingOut('cut'),
  'home-ground': puttingOut('head-on'),
  swallowed: puttingOut('no-land'),
  'big-loop': capturing(({ cells }, { terrain }) => cells.length >= Math.max(100, terrain.floorCells / 10)),
  'back-door': capturing(({ trail }, { terrain }) =>
    trail.some((cell, index) => isLeap(terrain, trail[index - 1] ?? cell, cell)),
  ),
  'next-door': capturing(
    ({ seat, cells }, state) =>
      cells.length >= 20 &&
      state.owners[cellOf(state, at(state.players, seat))] === partnerOf(state.options, seat),
  ),
  'hat-trick': ({ state, seat }) => at(state.players, seat).cuts >= 3 && at(state.players, seat).outs === 0,
  'late-surge': ({ state, events, seat, memory, options }) => {
    const isBehind = (): boolean =>
      state.players.some((_, rival) => sideScore(state, rival) > sideScore(state, seat))
    if (events.some(({ type }) => type === 'rush')) memory.wasBehind = Number(isBehind())
    return events.some(
      (event) =>
        event.type === 'round-over' &&
        memory.wasBehind === 1 &&
        isSameSide(options, seat, event.winner ?? undefined),
    )
  },
} satisfies Record<string, Feat>
