import { range } from '#shared/engine/basics.ts'
import { roundNumber, roundsWon, stepsLeft } from './outcome.ts'
import { FREE, positionOf, type State } from './state.ts'
import { partnerOf } from './teams.ts'
import { isRush } from './turf.ts'

/** Turns that rivals have pressed but not yet taken stay hidden: all move at once. */
export function scene(state: State, seat: number): object {
  const { size, winner, teams, arena } = state.options
  const { comesBack, rushSeconds } = state.rules
  const marks = state.owners.map((owner) => (owner === FREE ? '.' : owner)).join('')
  const rows = (cells: string): string[] => range(size).map((y) => cells.slice(y * size, (y + 1) * size))
  return {
    seat,
    size,
    round: roundNumber(state),
    step: state.steps,
    steps_left: stepsLeft(state) ?? null,
    winner_rule: comesBack ? 'turf' : winner,
    land: rows(marks),
    ...(arena !== 'open' && { terrain: rows(state.terrain.marks) }),
    ...(teams && { partner: partnerOf(state.options, seat) }),
    ...(rushSeconds > 0 && { rush: isRush(state) }),
    players: state.players.map((player, index) => ({
      position: [player.x, player.y],
      direction: player.heading,
      trail: player.trail.map((cell) => positionOf(size, cell)),
      score: player.score,
      out: player.out?.cause ?? null,
      rounds_won: roundsWon(state, index),
      ...(comesBack && { wait_steps: player.waitSteps, safe_steps: player.safeSteps }),
    })),
  }
}
