import { at, range } from '#shared/engine/basics.ts'
import {
  ARRIVAL,
  HOME_STEPS,
  NEST,
  START,
  firstInTheWay,
  homeStepOf,
  placeOf,
  type Piece,
  type Position,
} from './board.ts'
import { isRollOf, type Rules } from './rules.ts'
import { NO_DIE, USES, type Dice, type Use } from './state.ts'

/** All that decides which moves there are. */
export interface Turn extends Position {
  rules: Rules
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
  | { reason: 'needsToLeave' | 'needsBothDice' | 'needsOneDie' | 'mustCapture' | 'settled' }
  | { reason: 'blocked'; by: Piece }
  | { reason: 'overshoots'; squaresLeft: number }
  | { reason: 'needsToClimb'; pips: number }

/** A horse, and why it cannot move. */
export type Stuck = Refusal & { horse: number }

/** The indexes of a player's horses. */
export function horsesOf({ rules }: { rules: Rules }): number[] {
  return range(rules.horses)
}

type MoveKind = 'leave' | 'advance' | 'arrive' | 'enter' | 'climb'

export function kindOf({ from, to }: { from: number; to: number }): MoveKind {
  if (from === NEST) return 'leave'
  if (from > ARRIVAL) return 'climb'
  if (from === ARRIVAL) return 'enter'
  return to === ARRIVAL ? 'arrive' : 'advance'
}

/** `NO_DIE` if a die that it takes has been played. */
export function pipsOf(dice: Dice, use: Use): number {
  // By index, since taking the pair apart costs a twentieth of a match's time.
  const first = dice[0]
  const second = dice[1]
  if (use === 'FIRST') return first
  if (use === 'SECOND') return second
  return first === NO_DIE || second === NO_DIE ? NO_DIE : first + second
}

export function diceAfter(dice: Dice, use: Use): Dice {
  return [use === 'SECOND' ? dice[0] : NO_DIE, use === 'FIRST' ? dice[1] : NO_DIE]
}

/** In home, with no empty step above. */
function isSettled(places: readonly number[], place: number): boolean {
  return place > ARRIVAL && places.filter((other) => other > place).length === HOME_STEPS - homeStepOf(place)
}

function leaving({ rules: { leave }, unplayed }: Turn, use: Use): number | Refusal {
  if (leave !== 'pair')
    return use !== 'SUM' && isRollOf(leave, pipsOf(unplayed, use)) ? START : { reason: 'needsToLeave' }
  if (!isRollOf(leave, ...unplayed)) return { reason: 'needsToLeave' }
  return use === 'SUM' ? START : { reason: 'needsBothDice' }
}

/** Where a horse would get to if no other stood in its way. */
function destination(turn: Turn, from: number, use: Use): number | Refusal {
  if (from === NEST) return leaving(turn, use)
  const { rules } = turn
  const pips = pipsOf(turn.unplayed, use)
  if (from < ARRIVAL) {
    const overshoots = rules.exactArrival && from + pips > ARRIVAL
    return overshoots ? { reason: 'overshoots', squaresLeft: ARRIVAL - from } : Math.min(from + pips, ARRIVAL)
  }
  if (from === ARRIVAL) {
    if (use === 'SUM') return { reason: 'needsOneDie' }
    const inHome = at(turn.places, turn.seat).filter((place) => place > ARRIVAL).length
    return ARRIVAL + (rules.home === 'open' ? HOME_STEPS - inHome : pips)
  }
  const nextStep = homeStepOf(from) + 1
  return pips === nextStep && use !== 'SUM' ? from + 1 : { reason: 'needsToClimb', pips: nextStep }
}

/** A horse's move, whatever the other horses could do. */
function attempt(turn: Turn, horse: number, use: Use): Move | Refusal {
  const { seat } = turn
  const from = placeOf(turn, { seat, horse })
  if (isSettled(at(turn.places, seat), from)) return { reason: 'settled' }
  const to = destination(turn, from, use)
  if (typeof to !== 'number') return to
  const pips = pipsOf(turn.unplayed, use)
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
    for (let horse = 0; horse < turn.rules.horses; horse++) {
      const verdict = attempt(turn, horse, use)
      if (isMove(verdict)) moves.push(verdict)
    }
  }
  const isCaptureDue = turn.rules.mustCapture && moves.some((move) => move.victim)
  return isCaptureDue ? moves.filter((move) => move.victim) : moves
}

/** The move of one of the player's horses by an unplayed die or the sum, or why there is none. */
export function judge(turn: Turn, horse: number, use: Use): Move | Refusal {
  const verdict = attempt(turn, horse, use)
  if (!isMove(verdict) || verdict.victim || !turn.rules.mustCapture) return verdict
  return legalMoves(turn).some((move) => move.victim) ? { reason: 'mustCapture' } : verdict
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
  const stuck: Stuck[] = []
  for (const horse of horsesOf(turn)) {
    const refusals = offered.map((use) => judge(turn, horse, use)).filter((verdict) => 'reason' in verdict)
    if (refusals.length < offered.length) continue
    stuck.push({ ...(refusals.find(({ reason }) => reason === 'blocked') ?? at(refusals, 0)), horse })
  }
  return stuck
}

/** The turn as a move would leave it. */
export function turnAfter({ rules, colours, places, seat, unplayed }: Turn, move: Move): Turn {
  const after = places.with(seat, at(places, seat).with(move.horse, move.to))
  if (move.victim) after[move.victim.seat] = at(places, move.victim.seat).with(move.victim.horse, NEST)
  return { rules, colours, places: after, seat, unplayed: diceAfter(unplayed, move.use) }
}
