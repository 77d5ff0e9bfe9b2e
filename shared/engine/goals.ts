export const MEDALS = ['bronze', 'silver', 'gold'] as const
export type Medal = (typeof MEDALS)[number]

/** The three medals of a ranked mode. */
export interface MedalSet {
  /** The ids of the leaderboards whose scores count. */
  leaderboards: RegExp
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

/** Typed as a method, so that any game's goals fit the list of games. */
type Feat<Options, State, Event> = { check(moment: Moment<Options, State, Event>): boolean }['check']

/** What a game offers to aim for. The ids are stored with scores, so they never change. */
export interface Goals<Options = unknown, State = unknown, Event = unknown> {
  medals: Record<string, MedalSet>
  /** Each says whether it has just been done. */
  feats: Record<string, Feat<Options, State, Event>>
}
