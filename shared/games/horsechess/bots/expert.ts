import { at } from '#shared/engine/basics.ts'
import { legalMoves, turnAfter, type Move, type Turn } from '../moves.ts'
import type { Match } from '../options.ts'
import { hasWon } from '../scoring.ts'
import { evaluate } from './evaluation.ts'

/** The value of the best way to finish a turn. */
function bestOutcome(turn: Turn, match: Match): number {
  if (hasWon(match, at(turn.places, turn.seat))) return Infinity
  const moves = legalMoves(turn)
  if (moves.length === 0) return evaluate(turn, turn.seat, match)
  return Math.max(...moves.map((move) => bestOutcome(turnAfter(turn, move), match)))
}

/** Tries every way to play the rest of the turn, and starts on the one that ends best. */
export function expertMove(turn: Turn, match: Match): Move {
  const moves = legalMoves(turn)
  if (moves.length === 1) return at(moves, 0)
  const outcomes = moves.map((move) => bestOutcome(turnAfter(turn, move), match))
  return at(moves, outcomes.indexOf(Math.max(...outcomes)))
}
