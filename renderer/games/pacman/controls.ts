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
export function act(input: SeatInput, { phase, lastAction, maze, pacMan }: State): Action {
  const latest = steer(input)
  if (input.pressed || latest === lastAction || phase !== 'playing') return latest
  const isStopped = !hasRoom(layoutOf(maze).map, pacMan, pacMan.direction)
  const isPastTurn = pacMan.turn.wanted === null && pastCentre(pacMan, pacMan.direction) < 0
  return isStopped || isPastTurn ? latest : 'NONE'
}
