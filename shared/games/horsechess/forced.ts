import { legalMoves, turnAfter, type Move, type Turn } from './moves.ts'

/** Every position in which a turn can end. Horses of one colour count as alike. */
function endings(turn: Turn): string[] {
  const moves = legalMoves(turn)
  if (moves.length > 0) return moves.flatMap((move) => endings(turnAfter(turn, move)))
  return [turn.places.map((places) => places.toSorted((first, second) => first - second)).join(' ')]
}

/** The move to play when the player has no real choice, since every way ends alike. It is the sum if that is one. */
export function forcedMove(turn: Turn): Move | undefined {
  if (new Set(endings(turn)).size > 1) return undefined
  const moves = legalMoves(turn)
  return moves.find((move) => move.use === 'SUM') ?? moves[0]
}
