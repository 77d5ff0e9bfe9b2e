import type { SeatInput } from '#renderer/input/controls.ts'
import { steer } from '#renderer/input/steering.ts'
import { pastCentre } from '#shared/games/pacman/actor.ts'
import { layoutOf } from '#shared/games/pacman/layout.ts'
import { hasRoom } from '#shared/games/pacman/pac-man.ts'
import type { Action, State } from '#shared/games/pacman/state.ts'

/**
 * The direction pressed last. One that was held all through a later tap waits until that turn is made and its
 * tile is behind him, or it would wipe the turn from the buffer, or turn him straight back.
 */
export function act(input: SeatInput, state: State, seat: number, lastAction: Action | undefined): Action {
  const latest = steer(input)
  if (input.pressed || latest === lastAction || state.phase !== 'playing') return latest
  const ghost = state.ghosts.find(({ player }) => player?.seat === seat)
  const [figure, { turn }] = [ghost ?? state.pacMan, ghost?.player ?? state.pacMan]
  const isStopped = !hasRoom(layoutOf(state.maze).map, figure, figure.direction)
  const isPastTurn = turn.wanted === null && pastCentre(figure, figure.direction) < 0
  return isStopped || isPastTurn ? latest : 'NONE'
}
