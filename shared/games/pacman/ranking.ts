import { at } from '#shared/engine/basics.ts'
import { isPerson, type Seat } from '#shared/engine/seat.ts'
import { BOTS } from './bots/index.ts'
import { inEffect, type Options } from './options.ts'
import type { State } from './state.ts'
import { isVersus } from './versus/state.ts'

/** The opponent of a Versus leaderboard on which no bot played. */
export const PEOPLE = 'people'

/** Such as `versus-3-greedy`: by the number of players, and the strongest bot among them. */
function versusLeaderboard(seats: readonly Seat[], players: number): string | undefined {
  if (!seats.some(isPerson) || seats.some(({ kind }) => kind === 'outside')) return undefined
  const strongest = Object.keys(BOTS).findLast((bot) => seats.some((seat) => seat.bot === bot))
  return `versus-${players}-${strongest ?? PEOPLE}`
}

/** Arcade mazes are alike enough to share a leaderboard. A labyrinth's size, algorithm and loops decide how hard it is. */
export function leaderboard(options: Options, seats: readonly Seat[]): string | undefined {
  const { mode, style, size, algorithm, loops, level, endlessLives, overlay, overflowBug } = inEffect(options)
  if (level > 1 || endlessLives || overlay) return undefined
  if (mode === 'sprint') return mode
  if (mode === 'versus') return versusLeaderboard(seats, options.players)
  const maze = style === 'arcade' ? [style] : [style, size, algorithm, ...(loops === 'none' ? [] : [loops])]
  return [...maze, ...(overflowBug ? ['bug'] : [])].join('-')
}

/** Every winner of Versus has about the target, so what ranks is the lead over the runner-up. */
export function rankedScore(state: State, seat: number): number | undefined {
  if (!isVersus(state)) return state.score
  const { scores, winner } = state.versus
  return seat === winner ? at(scores, seat) - Math.max(...scores.toSpliced(seat, 1)) : undefined
}
