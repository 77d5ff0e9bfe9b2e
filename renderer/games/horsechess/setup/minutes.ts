import { at } from '#shared/engine/basics.ts'
import { MIN_PLAYERS, type Options } from '#shared/games/horsechess/options.ts'
import { PRESETS, rulesOf, type Match, type Rules } from '#shared/games/horsechess/rules.ts'

/** The medians for two, three and four players. The benchmark checks them. */
const MINUTES: Record<Match, readonly number[]> = {
  standard: [11, 21, 35],
  quick: [6, 10, 15],
  family: [10, 18, 26],
  'one-die': [18, 40, 80],
  dash: [3, 5, 8],
}

/** An easy way out fills the track, and a full track means more captures. */
const BY_LEAVING = { pair: 0.7, six: 1, 'one-or-six': 1.6 }

/** Roughly how the house rules stretch a match. Only the ratio of two of these means anything. */
function stretch({ goal, horses, leave, dice, exactArrival, playOn }: Rules, players: number): number {
  return (
    horses ** (goal === 'two' ? 1 : 1.8) *
    BY_LEAVING[leave] ** (horses / 4) *
    (dice === 1 ? 1.3 : 1) *
    (exactArrival ? 1.2 : 1) *
    (playOn ? 1 + 0.17 * (players - MIN_PLAYERS) : 1)
  )
}

/** How long a match with these options usually takes. */
export function usualMinutes(options: Options): number {
  const { match, players } = options
  const factor = stretch(rulesOf(options), players) / stretch(PRESETS[match], players)
  return Math.max(1, Math.round(at(MINUTES[match], players - MIN_PLAYERS) * factor))
}
