import { at } from '#shared/engine/basics.ts'
import { describeGhost, scene } from '../scene.ts'
import { nextSeat, pacManSeat, type VersusState } from './state.ts'
import { TURN_TICKS } from './step.ts'

export function versusScene(state: VersusState, seat: number): object {
  const { scores, target, turnTicks } = state.versus
  return {
    ...scene(state),
    ghosts: state.ghosts.map((ghost) => ({ ...describeGhost(ghost), seat: ghost.player?.seat ?? null })),
    score: at(scores, seat),
    seat,
    pacman_seat: pacManSeat(state),
    next_seat: nextSeat(state),
    scores: [...scores],
    target,
    frames_left: TURN_TICKS - turnTicks,
  }
}
