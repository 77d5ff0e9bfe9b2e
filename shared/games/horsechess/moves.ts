import { at, range } from '#shared/engine/basics.ts'
import {
  ARRIVAL,
  HOME_STEPS,
  HORSES_EACH,
  NEST,
  START,
  firstInTheWay,
  homeStepOf,
  placeOf,
  type Piece,
  type Position,
} from './board.ts'
import { NO_DIE, USES, type Dice, type Use } from './state.ts'

export const PIPS_TO_LEAVE = 6

/** All that decides which moves there are. */
export interface Turn extends Position {
  seat: number
  unplayed: Dice
}

export interface Move {
  horse: number
  use: Use
  pips: number
  from: number
  to: number
  victim?: Piece
}

/** Why a horse cannot move. */
export type Refusal =
  | { reason: 'needsToLeave' | 'needsOneDie' | 'settled' }
  | { reason: 'blocked'; by: Piece }
  | { reason: 'overshoots'; squaresLeft: number }
  | { reason: 'needsToClimb'; pips: number }

/** A horse, and why it cannot move. */
export type Stuck = Refusal & { horse: number }

type MoveKind = 'leave' | 'advance' | 'arrive' | 'enter' | 'climb'

export function kindOf({ from, to }: { from: number; to: number }): MoveKind {
  if (from === NEST) return 'leave'
  if (from > ARRIVAL) return 'climb'
  if (from === ARRIVAL) return 'enter'
  return to === ARRIVAL ? 'arrive' : 'advance'
}

/** `NO_DIE` if a die that it takes has been played. */
export function pipsOf([first, second]: Dice, use: Use): number {
  if (use === 'FIRST') return first
  if (use === 'SECOND') return second
  return first === NO_DIE || second === NO_DIE ? NO_DIE : first + second
}

export function diceAfter([first, second]: Dice, use: Use): Dice {
  return [use === 'SECOND' ? first : NO_DIE, use === 'FIRST' ? second : NO_DIE]
}

/** In home, with no empty step above. */
function isSettled(places: readonly number[], place: number): boolean {
  return place > ARRIVAL && places.filter((other) => other > place).length === HOME_STEPS - homeStepOf(place)
}

/** Where a horse would get to if no other stood in its way. */
function destination(from: number, pips: number, use: Use): number | Refusal {
  if (from === NEST) return pips === PIPS_TO_LEAVE && use !== 'SUM' ? START : { reason: 'needsToLeave' }
  if (from < ARRIVAL)
    return from + pips <= ARRIVAL ? from + pips : { reason: 'overshoots', squaresLeft: ARRIVAL - from }
  if (from === ARRIVAL) return use === 'SUM' ? { reason: 'needsOneDie' } : ARRIVAL + pips
  const nextStep = homeStepOf(from) + 1
  return pips === nextStep && use !== 'SUM' ? from + 1 : { reason: 'needsToClimb', pips: nextStep }
}

/** The move of one of the player's horses by an unplayed die or the sum, or why there is none. */
export function judge(turn: Turn, horse: number, use: Use): Move | Refusal {
  const { seat } = turn
  const from = placeOf(turn, { seat, horse })
  if (isSettled(at(turn.places, seat), from)) return { reason: 'settled' }
  const pips = pipsOf(turn.unplayed, use)
  const to = destination(from, pips, use)
  if (typeof to !== 'number') return to
  const other = firstInTheWay(turn, seat, from, to)
  if (!other) return { horse, use, pips, from, to }
  const isCapture = other.place === to && other.piece.seat !== seat
  return isCapture
    ? { horse, use, pips, from, to, victim: other.piece }
    : { reason: 'blocked', by: other.piece }
}

export function isMove(verdict: Move | Refusal): verdict is Move {
  return !('reason' in verdict)
}

/** By the first die, then the second, then the sum. */
export function legalMoves(turn: Turn): Move[] {
  const moves: Move[] = []
  for (const use of USES) {
    if (pipsOf(turn.unplayed, use) === NO_DIE) continue
    for (let horse = 0; horse < HORSES_EACH; horse++) {
      const verdict = judge(turn, horse, use)
      if (isMove(verdict)) moves.push(verdict)
    }
  }
  return moves
}

/**
 * Why each horse that can move by none of `uses` cannot. A horse that is blocked says so; any other
 * gives its reason for the fewest pips, which holds for more as well.
 */
export function stuckHorses(turn: Turn, uses: readonly Use[] = USES): Stuck[] {
  const pips = (use: Use): number => pipsOf(turn.unplayed, use)
  const offered = uses
    .filter((use) => pips(use) !== NO_DIE)
    .sort((first, second) => pips(first) - pips(second))
  return range(HORSES_EACH).flatMap((horse) => {
    const refusals = offered.map((use) => judge(turn, horse, use)).filter((verdict) => 'reason' in verdict)
    if (refusals.length < offered.length) return []
    return [{ ...(refusals.find(({ reason }) => reason === 'blocked') ?? at(refusals, 0)), horse }]
  })
}

/** The turn as a move would leave it. */
export function turnAfter({ colours, places, seat, unplayed }: Turn, move: Move): Turn {
  const after = places.with(seat, at(places, seat).with(move.horse, move.to))
  if (move.victim) after[move.victim.seat] = at(places, move.victim.seat).with(move.victim.horse, NEST)
  return { colours, places: after, seat, unplayed: diceAfter(unplayed, move.use) }
}
