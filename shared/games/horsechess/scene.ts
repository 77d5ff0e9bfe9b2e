import { at } from '#shared/engine/basics.ts'
import { isOnTrack, squareOf } from './board.ts'
import { kindOf, legalMoves } from './moves.ts'
import { NO_DIE, moveAction, type State } from './state.ts'
import { commands } from './step.ts'

/** What an outside bot sees. Horses are numbered from 1, as in the commands. */
export function scene(state: State, seat: number): object {
  const moves = state.phase === 'move' && seat === state.seat ? legalMoves(state) : []
  return {
    seat,
    turn: state.seat,
    phase: state.phase,
    match: state.match,
    doubles: state.rules.again === 'doubles' || state.rules.again === 'pair',
    rules: { ...state.rules },
    finishers: [...state.finishers],
    dice: state.unplayed.map((die) => (die === NO_DIE ? null : die)),
    players: state.colours.map((colour, player) => ({
      colour,
      score: at(state.scores, player),
      places: [...at(state.places, player)],
      squares: at(state.places, player).map((place) => (isOnTrack(place) ? squareOf(colour, place) : null)),
    })),
    commands: commands(state, seat),
    moves: moves.map((move) => ({
      command: moveAction(move),
      kind: kindOf(move),
      horse: move.horse + 1,
      pips: move.pips,
      from: move.from,
      to: move.to,
      captures: move.victim ? { seat: move.victim.seat, horse: move.victim.horse + 1 } : null,
    })),
  }
}
