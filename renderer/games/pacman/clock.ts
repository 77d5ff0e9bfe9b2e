import { isSprint, SPRINT_TICKS } from '#shared/games/pacman/sprint/state.ts'
import type { State } from '#shared/games/pacman/state.ts'
import { isVersus } from '#shared/games/pacman/versus/state.ts'
import { TURN_TICKS } from '#shared/games/pacman/versus/step.ts'

/** On the clock, while one is running. */
export function ticksLeft(state: State): number {
  if (isSprint(state)) return SPRINT_TICKS - state.sprint.ticks
  return isVersus(state) && state.phase === 'playing' ? TURN_TICKS - state.versus.turnTicks : Infinity
}
