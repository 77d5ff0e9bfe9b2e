import { usualMinutes } from '#renderer/games/horsechess/setup/minutes.ts'
import { range, sum } from '#shared/engine/basics.ts'
import { playBots } from '#shared/engine/bots.ts'
import { game } from '#shared/games/horsechess/game.ts'
import { standard } from '#shared/games/horsechess/modes.ts'
import { timeMatch } from './horsechess-clock.ts'
import {
  atLeast,
  cpuSecondsFor,
  freshSeed,
  percentile,
  secondsFor,
  under,
  worstOf,
  type Row,
} from './measure.ts'
import { against, rate, type Counts, type Mean } from './sample.ts'

const MATCHES = game.modes.map(({ id }) => id)
const RATED_MATCHES = [500, 20_000] as const

function wins(bot: string, rival: string, match: string, counts: Counts = RATED_MATCHES): Mean {
  const bots = [bot, rival, rival, rival]
  return rate(counts, (seed) => playBots(game, { seed, bots, options: { match } }).standing.winner === 0)
}

function millisecondsPerDecision(): number[] {
  const expert = standard.bots.expert!.create(0, 0)
  const times: number[] = []
  for (const _ of range(10)) {
    playBots(game, {
      seed: freshSeed(),
      bots: range(4).map(() => 'classic'),
      until(state) {
        if (state.phase === 'move') times.push(1000 * secondsFor(() => expert.act(state)))
        return false
      },
    })
  }
  return times
}

function dashRows(): Row[] {
  const matches = range(500).map(() => timeMatch({ match: 'dash' }, 4, freshSeed()))
  const rolls = matches.map((match) => match.rolls)
  const median = percentile(rolls, 50)
  return [
    {
      what: 'Horse Chess: rolls in Dash among four classic, median of 500',
      result: String(median),
      target: '≤ 100',
      isMet: median <= 100,
    },
    under(
      'Horse Chess: rolls with no move in those matches',
      (100 * sum(matches.map((match) => match.emptyRolls))) / sum(rolls),
      10,
      '%',
    ),
  ]
}

/** By preset and number of players, how far the card's minutes are from the median, in percent. */
function cardErrors(): Record<string, number> {
  const errors: Record<string, number> = {}
  for (const match of MATCHES) {
    for (const players of [2, 3, 4]) {
      const median = percentile(
        range(100).map(() => timeMatch({ match }, players, freshSeed()).minutes),
        50,
      )
      const shown = usualMinutes(game.schemas.options.parse({ match, players }))
      errors[`${match} for ${players}, ${median.toFixed(1)} min`] = 100 * Math.abs(shown / median - 1)
    }
  }
  return errors
}

export function measure(): Row[] {
  const expertWins = Object.fromEntries(
    MATCHES.map((match) => [
      match,
      against(wins('expert', 'classic', match), match === 'standard' ? 35 : 25),
    ]),
  )
  return [
    under(
      'Horse Chess: one decision of expert, 99th percentile',
      percentile(millisecondsPerDecision(), 99),
      10,
      'ms',
    ),
    under(
      'Horse Chess: 200 matches, expert against three classic',
      cpuSecondsFor(() => wins('expert', 'classic', 'standard', [200, 200])),
      30,
      's',
    ),
    atLeast(
      'Horse Chess: classic wins against three random',
      against(wins('classic', 'random', 'standard'), 60),
      60,
      '%',
    ),
    atLeast('Horse Chess: expert wins against three classic, in Standard', expertWins.standard!, 35, '%'),
    worstOf(atLeast, 'Horse Chess: expert wins against three classic, in each preset', expertWins, 25, '%'),
    ...dashRows(),
    worstOf(under, 'Horse Chess: error of a card’s minutes, 100 matches each', cardErrors(), 20, '%'),
  ]
}
