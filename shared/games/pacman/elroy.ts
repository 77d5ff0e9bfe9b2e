import { at } from '#shared/engine/basics.ts'
import { scaledDots } from './labyrinth.ts'
import type { Layout } from './layout.ts'
import { levelRules } from './levels.ts'
import type { Ghost, State } from './state.ts'

/** Cruise Elroy is Blinky when few dots are left: faster in two stages, and chasing even in scatter. */
export function elroyStage(state: State, layout: Layout, ghost: Ghost): 0 | 1 | 2 {
  if (ghost.name !== 'blinky' || !state.hasElroy) return 0
  const dots = scaledDots(state, layout, levelRules(state.level).elroyDots)
  if (state.dotsLeft > dots) return 0
  const isSuspended = state.dotsSinceDeath !== null && at(state.ghosts, 3).mode === 'house'
  if (isSuspended) return 0
  return state.dotsLeft > dots / 2 ? 1 : 2
}
