import type { Picture } from './picture.ts'

/** What happened between two of an agent's decisions. `points` is the change in its score. */
export interface Outcome<State, Event> {
  state: State
  events: readonly Event[]
  seat: number
  points: number
}

/** A game as numbers, for an agent that learns it. docs/gymnasium.md describes each game's. */
export interface Learning<State = unknown, Event = unknown> {
  /** The agent answers with an index into these. */
  actions: readonly string[]
  /** Whether some actions are impossible at times, so that the agent needs a mask. */
  isMasked?: boolean
  shape: readonly number[]
  /** Writes numbers from -1 to 1 over the zeros of `into`. */
  observe(state: State, seat: number, into: Float32Array): void
  reward(outcome: Outcome<State, Event>): number
  /** With this, the environment can be rendered. */
  picture?: Picture<State>
  /** If the agent has a choice only on every so many ticks. It sets the speed of a video. */
  ticksPerChoice?: number
}

/** For an observation of planes over a grid. Each call gives the next plane. */
export function planesOf(into: Float32Array, cellCount: number): () => Float32Array {
  let end = 0
  return () => into.subarray(end, (end += cellCount))
}

export function sumOf<Event>(events: readonly Event[], rewardOf: (event: Event) => number): number {
  return events.reduce((sum, event) => sum + rewardOf(event), 0)
}
