import { at, range } from '#shared/engine/basics.ts'
import { seedRandom, type Random } from '#shared/engine/random.ts'
import { MAX_HORSES, NEST, seatsInOrder, START, type Piece, type Position } from './board.ts'
import type { Stuck } from './moves.ts'
import { seatColours, type Options } from './options.ts'
import type { Rules } from './rules.ts'

/** What a move is played with: one of the dice, or both. */
export const USES = ['FIRST', 'SECOND', 'SUM'] as const
export type Use = (typeof USES)[number]

/** A move names its horse as the board does, from 1: `SUM_3` moves horse 3 by the sum. */
export type Action = 'NONE' | 'ROLL' | `${Use}_${number}`

export function moveAction({ use, horse }: { use: Use; horse: number }): Action {
  return `${use}_${horse + 1}`
}

export const ACTIONS: readonly Action[] = [
  'NONE',
  'ROLL',
  ...USES.flatMap((use) => range(MAX_HORSES).map((horse) => moveAction({ use, horse }))),
]

export type Dice = [first: number, second: number]

/** In place of a die that has not been rolled, or has been played. */
export const NO_DIE = 0

export type Event =
  | { type: 'rolledForOrder'; seat: number; die: number }
  | { type: 'wonOrder'; seat: number }
  | { type: 'rolled'; seat: number; dice: Dice }
  | { type: 'moved'; seat: number; horse: number; use: Use; pips: number; from: number; to: number }
  /** `from` is the place that the victim had reached. */
  | { type: 'captured'; seat: number; horse: number; victim: Piece; from: number }
  | { type: 'droppedDice'; seat: number; dice: number[]; stuck: Stuck[] }
  | { type: 'earnedRoll'; seat: number }
  | { type: 'won'; seat: number }
  /** When the match is played on: `rank` is 2 or 3. */
  | { type: 'placed'; seat: number; rank: number }

type Phase = 'order' | 'roll' | 'move' | 'over'

export interface State extends Position {
  random: Random
  /** The mode's id, for outside bots. */
  match: string
  rules: Rules
  phase: Phase
  /** Whose turn it is; in the end, the winner. */
  seat: number
  /** The seats that have reached the goal, first to last. */
  finishers: number[]
  /** Each seat's die in the roll for order. */
  orderDice: number[]
  /** The last roll. With one die, the second is `NO_DIE`. */
  dice: Dice
  /** What is left of it to play. */
  unplayed: Dice
  /** Including the points that were carried over. */
  scores: number[]
  carried: number[]
  /** The latest events, oldest first. The status is written from these, in any language. */
  log: Event[]
  /** Including those that have left the log. */
  eventCount: number
}

export function start(match: string, rules: Rules, options: Options, seed: number): State {
  const colours = seatColours(options)
  const carried = colours.map((_, seat) => options.carried[seat] ?? 0)
  return {
    random: seedRandom(seed, options.diceKey ?? []),
    match,
    rules,
    colours,
    places: colours.map(() =>
      range(rules.horses).map((horse) => (horse === 0 && rules.headStart ? START : NEST)),
    ),
    phase: 'order',
    seat: at(seatsInOrder(colours), 0),
    finishers: [],
    orderDice: colours.map(() => NO_DIE),
    dice: [NO_DIE, NO_DIE],
    unplayed: [NO_DIE, NO_DIE],
    scores: [...carried],
    carried,
    log: [],
    eventCount: 0,
  }
}

/** Several rounds of four players. */
export const LOG_LENGTH = 60

export function noteEvent(state: State, event: Event): void {
  if (state.log.push(event) > LOG_LENGTH) state.log.shift()
  state.eventCount++
}
