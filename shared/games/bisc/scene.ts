import { range } from '#shared/engine/basics.ts'
import { roundNumber, roundsWon, stepsLeft } from './outcome.ts'
import { FREE, positionOf, type State } from './state.ts'

/** Turns that rivals have pressed but not yet taken stay hidden: all move at once. */
export function scene(state: State, seat: number): object {
  const { size, winner } = state.options
  const marks = state.owners.map((owner) => (owner === FREE ? '.' : owner)).join('')
  return {
    seat,
    size,
    round: roundNumber(state),
    step: state.steps,
    steps_left: stepsLeft(state) ?? null,
    winner_rule: winner,
    land: range(size).map((y) => marks.slice(y * size, (y + 1) * size)),
    players: state.players.map((player, index) => ({
      position: [player.x, player.y],
      direction: player.heading,
      trail: player.trail.map((cell) => positionOf(size, cell)),
      score: player.score,
      out: player.out?.cause ?? null,
      rounds_won: roundsWon(state, index),
    })),
  }
}
