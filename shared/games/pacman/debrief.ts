import { at, minBy } from '#shared/engine/basics.ts'
import type { Debrief } from '#shared/engine/game.ts'
import { tilePair } from './scene.ts'
import { isSprint } from './sprint/state.ts'
import type { State } from './state.ts'
import { isVersus } from './versus/state.ts'

export function debrief(state: State, seat: number): Debrief {
  const { phase, level, pacMan, ghosts } = state
  if (isVersus(state)) {
    const { scores, target, winner } = state.versus
    const had = `it had ${at(scores, seat)} of the ${target} points that win`
    return { cause: winner === null ? had : `${winner + 1}P got there first: ${had}` }
  }
  if (isSprint(state)) {
    const caught = `its score was ${state.score}, and its deaths ${state.sprint.deaths.length}`
    return { cause: phase === 'over' ? `time ran out: ${caught}` : caught }
  }
  const left = { dots: state.dotsLeft }
  if (phase !== 'over') return { cause: `it was still playing level ${level}`, left }
  const { name } = minBy(ghosts, ({ x, y }) => Math.abs(x - pacMan.x) + Math.abs(y - pacMan.y))
  return { cause: `${name} took its last life at (${tilePair(pacMan).join(', ')}), on level ${level}`, left }
}
