import type { Division } from './leaderboards.ts'
import type { Mode } from './mode.ts'

export const MEDALS = ['bronze', 'silver', 'gold'] as const
export type Medal = (typeof MEDALS)[number]

/** No medal needs a longer run than this. */
export const EARLY_MINUTES = 25

/** What a run's setup must be like, such as on Hard. Scores keep its id, so that never changes. */
export interface Term<Options = unknown> {
  id: string
  holds(division: Division<Options>): boolean
}

/** What earns a medal. */
export type Mark<Options = unknown> = { term?: Term<Options> } & (
  | { score: number }
  /** For modes that good players can keep up for long: the score after `EARLY_MINUTES`. */
  | { earlyScore: number }
  | { level: number }
  /** Added up over a player's games: against anybody, or against that bot or a stronger one. */
  | { wins: number; rival?: string }
)

/** Three medals, for all of a mode's leaderboards or for some. */
export interface MedalSet<Options = unknown> {
  /** With none, every leaderboard of the mode counts. */
  counts?(division: Division<Options>): boolean
  /** A medal brings the lower ones with it. */
  marks: readonly [bronze: Mark<Options>, silver: Mark<Options>, gold: Mark<Options>]
}

export function marksOf({ ranking }: Mode): Mark[] {
  return Object.values(ranking?.medals ?? {}).flatMap(({ marks }) => marks)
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
