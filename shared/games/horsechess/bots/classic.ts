import { maxBy } from '#shared/engine/basics.ts'
import { START, homeStepOf } from '../board.ts'
import { kindOf, legalMoves, type Move, type Turn } from '../moves.ts'

const WISHES: readonly ((move: Move) => boolean)[] = [
  (move) => kindOf(move) === 'enter' && homeStepOf(move.to) >= 3,
  (move) => move.victim !== undefined,
  (move) => kindOf(move) === 'arrive',
  (move) => kindOf(move) === 'enter',
  (move) => move.from === START,
  (move) => kindOf(move) === 'leave',
  (move) => kindOf(move) === 'climb',
]

/** Takes the first wish that a move grants; with none, it moves the horse nearest its arrival. */
export function classicMove(turn: Turn): Move {
  // Of equals, the earliest wins: moves come by the first die, then the second, then the sum.
  const moves = legalMoves(turn)
  const wish = WISHES.find((isGranted) => moves.some(isGranted))
  if (!wish) return maxBy(moves, (move) => move.from)
  return maxBy(moves.filter(wish), (move) => (kindOf(move) === 'enter' ? move.pips : 0))
}
