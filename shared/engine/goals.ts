import type { Division } from './leaderboards.ts'

export const MEDALS = ['bronze', 'silver', 'gold'] as const
export type Medal = (typeof MEDALS)[number]

/** Three medals, for all of a mode's leaderboards or for some. */
export interface MedalSet<Options = unknown> {
  /** With none, every leaderboard of the mode counts. */
  counts?(division: Division<Options>): boolean
  /** The least ranked score for each medal. */
  scores: readonly [bronze: number, silver: number, gold: number]
}

/** A tick that had events, as one seat's feat sees it. `state` is after the tick. */
export interface Moment<Options, State, Event> {
  options: Options
  state: State
  events: readonly Event[]
  seat: number
  /** This feat's own notes on this seat, kept from moment to moment. */
  memory: Record<string, number | undefined>
}

/** Whether a feat has just been done. Typed as a method, so that any mode fits a list of modes. */
export type Feat<Options, State, Event> = { check(moment: Moment<Options, State, Event>): boolean }['check']
