import { minBy } from '#shared/engine/basics.ts'
import type { Debrief } from '#shared/engine/game.ts'
import { tilePair } from './scene.ts'
import type { State } from './state.ts'

export function debrief(state: State): Debrief {
  const { phase, level, pacMan, ghosts } = state
  const left = { dots: state.dotsLeft }
  if (phase !== 'over') return { cause: `it was still playing level ${level}`, left }
  const { name } = minBy(ghosts, ({ x, y }) => Math.abs(x - pacMan.x) + Math.abs(y - pacMan.y))
  return { cause: `${name} took its last life at (${tilePair(pacMan).join(', ')}), on level ${level}`, left }
}
