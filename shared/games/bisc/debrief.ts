import { at } from '#shared/engine/basics.ts'
import type { Debrief } from '#shared/engine/game.ts'
import { matchWinner, sideScore } from './outcome.ts'
import type { Cause, State } from './state.ts'

const FATES: Record<Cause, (rival: string) => string> = {
  border: () => 'it ran into the border',
  wall: () => 'it ran into a wall',
  hole: () => 'it fell into a hole',
  'own-trail': () => 'it crossed its own trail',
  cut: (rival) => `${rival} cut its trail`,
  'head-on': (rival) => `it met ${rival} head-on`,
  'no-land': (rival) => `${rival} took the last of its land`,
}

/** Of the last round. */
export function debrief(state: State, seat: number): Debrief {
  const { out, outs, x, y } = at(state.players, seat)
  const winner = matchWinner(state)
  const rivals = winner === null ? '' : ` to ${winner + 1}P's ${sideScore(state, winner)}`
  const land = `it held ${sideScore(state, seat)} cells${rivals}`
  if (state.rules.comesBack)
    return { cause: `${land}, and had gone out ${outs === 1 ? 'once' : `${outs} times`}` }
  if (!out) return { cause: state.phase === 'over' ? `time ran out: ${land}` : land }
  const fate = FATES[out.cause](out.by === null ? 'a rival' : `${out.by + 1}P`)
  return { cause: `${fate} while it was at (${x}, ${y}): ${land}` }
}
