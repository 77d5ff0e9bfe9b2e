import { at } from '#shared/engine/basics.ts'
import { legalMoves, turnAfter, type Move, type Turn } from '../moves.ts'
import { hasFinished } from '../scoring.ts'
import { evaluate } from './evaluation.ts'

/** The value of the best way to finish a turn. */
function bestOutcome(turn: Turn): number {
  if (hasFinished(turn.rules, at(turn.places, turn.seat))) return Infinity
  const moves = legalMoves(turn)
  if (moves.length === 0) return evaluate(turn)
  return Math.max(...moves.map((move) => bestOutcome(turnAfter(turn, move))))
}

/** Tries every way to play the rest of the turn, and starts on the one that ends best. */
export function expertMove(turn: Turn): Move {
  const moves = legalMoves(turn)
  if (moves.length === 1) return at(moves, 0)
  const outcomes = moves.map((move) => bestOutcome(turnAfter(turn, move)))
  return at(moves, outcomes.indexOf(Math.max(...outcomes)))
}
