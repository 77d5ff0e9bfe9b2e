import { at, maxBy } from '#shared/engine/basics.ts'
import { modeOf } from '#shared/engine/mode.ts'
import { MATCHES } from '#shared/games/horsechess/game.ts'
import type { Match } from '#shared/games/horsechess/modes.ts'
import { MIN_PLAYERS, type Options } from '#shared/games/horsechess/options.ts'
import { HOUSE_RULES, rulesOf, type Rules } from '#shared/games/horsechess/rules.ts'
import { goalOf } from '#shared/games/horsechess/scoring.ts'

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
  const alike = MATCHES.filter(({ preset }) => preset.goal === rules.goal && preset.home === rules.home)
  return maxBy(alike, ({ preset }) => HOUSE_RULES.filter((key) => preset[key] === rules[key]).length)
}

/** How long a match with these options usually takes. */
export function usualMinutes(options: Options): number {
  const { players } = options
  const rules = rulesOf(modeOf({ modes: MATCHES }, options).preset, options)
  const match = nearestPreset(rules)
  const factor = stretch(rules, players) / stretch(match.preset, players)
  return Math.max(1, Math.round(at(match.minutes, players - MIN_PLAYERS) * factor))
}
