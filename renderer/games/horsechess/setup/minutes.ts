import { at, maxBy } from '#shared/engine/basics.ts'
import { MIN_PLAYERS, type Options } from '#shared/games/horsechess/options.ts'
import {
  HOUSE_RULES,
  MATCHES,
  PRESETS,
  rulesOf,
  type Match,
  type Rules,
} from '#shared/games/horsechess/rules.ts'
import { goalOf } from '#shared/games/horsechess/scoring.ts'

/** The medians for two, three and four players. The benchmark checks them. */
const MINUTES: Record<Match, readonly number[]> = {
  standard: [11, 21, 35],
  quick: [6, 10, 15],
  family: [10, 18, 26],
  'one-die': [18, 40, 80],
  dash: [3, 5, 8],
}

/** The chance that a roll brings a horse out, with one die and with two. */
const LEAVING_CHANCES = { six: [1 / 6, 11 / 36], 'one-or-six': [1 / 3, 20 / 36], pair: [1 / 3, 8 / 36] }

/** Roughly how the house rules stretch a match, fitted to simulated ones. Only the ratio of two of these means anything. */
function stretch(rules: Rules, players: number): number {
  const { horses, leave, dice, headStart, exactArrival, playOn } = rules
  // More horses and an easier way out fill the track, and a full track means more captures.
  const crowding = 0.7 * Math.log(horses) * (1 + Math.log(3 * at(LEAVING_CHANCES[leave], dice - 1)))
  return (
    goalOf(rules).needed *
    horses ** (leave === 'pair' ? 0.22 : 0.35) *
    (players / MIN_PLAYERS) ** (crowding + (dice === 1 ? 0.2 : 0)) *
    (dice === 1 ? 1.4 : 1) *
    (headStart ? 1 - 0.17 / horses : 1) *
    (exactArrival ? 1.15 : 1) *
    (playOn ? 1 + 0.17 * (players - MIN_PLAYERS) : 1)
  )
}

/** The preset to reckon from, so that equal rules get equal minutes on every card. */
function nearestPreset(rules: Rules): Match {
  const alike = MATCHES.filter(
    (match) => PRESETS[match].goal === rules.goal && PRESETS[match].home === rules.home,
  )
  return maxBy(alike, (match) => HOUSE_RULES.filter((key) => PRESETS[match][key] === rules[key]).length)
}

/** How long a match with these options usually takes. */
export function usualMinutes(options: Options): number {
  const { players } = options
  const rules = rulesOf(options)
  const match = nearestPreset(rules)
  const factor = stretch(rules, players) / stretch(PRESETS[match], players)
  return Math.max(1, Math.round(at(MINUTES[match], players - MIN_PLAYERS) * factor))
}
