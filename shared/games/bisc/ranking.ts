import { at } from '#shared/engine/basics.ts'
import { isPerson, type Seat } from '#shared/engine/seat.ts'
import { BOTS } from './bots/index.ts'
import { DEFAULT_OPTIONS, type Options } from './options.ts'
import { matchWinner } from './outcome.ts'
import type { State } from './state.ts'

/** Ranked scores are hundredths of a percent of the arena. */
export const WHOLE_ARENA = 10_000

/** The opponent of a board on which no bot played. */
export const PEOPLE = 'people'

/** Such as `40-hard`. Options that change how much land can be had add to it: `40-hard-speed12-time60-land`. */
export function leaderboard(options: Options, seats: readonly Seat[]): string | undefined {
  if (!seats.some(isPerson) || seats.some((seat) => seat.kind === 'outside')) return undefined
  const isSeated = (bot: string): boolean => seats.some((seat) => seat.kind === 'builtin' && seat.bot === bot)
  const parts = [options.size, Object.keys(BOTS).findLast(isSeated) ?? PEOPLE]
  if (options.speed !== DEFAULT_OPTIONS.speed) parts.push(`speed${options.speed}`)
  if (options.timeLimit !== DEFAULT_OPTIONS.timeLimit) parts.push(`time${options.timeLimit}`)
  if (options.winner !== DEFAULT_OPTIONS.winner) parts.push(options.winner)
  return parts.join('-')
}

export function shareOf(options: Options, cells: number): number {
  return Math.round((cells * WHOLE_ARENA) / options.size ** 2)
}

/** The winner's share of the arena; in a match, the mean over the rounds that they won. */
export function winningShare(state: State, seat: number): number | undefined {
  if (matchWinner(state) !== seat) return undefined
  const won = state.results.filter((result) => result.winner === seat)
  return shareOf(state.options, won.reduce((sum, result) => sum + at(result.scores, seat), 0) / won.length)
}
