import { PHASE_TICKS } from '#shared/games/redshirt/figures.ts'
import type { State } from '#shared/games/redshirt/state.ts'

/** The moments of a Voyage's ending, in ticks, which its picture and its captions both follow. */
export const CEREMONY = { arrived: 320, promoted: 600 } as const

/** How far into the ending a state is, if it is there. A Voyage that has been won keeps its last picture. */
export function ceremonyTicks({ phase, phaseTicks, kit }: State): number | undefined {
  if (phase === 'ending') return phaseTicks
  return phase === 'won' && kit ? PHASE_TICKS.ending : undefined
}
