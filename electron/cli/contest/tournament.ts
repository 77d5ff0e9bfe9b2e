import { at, range } from '#shared/engine/basics.ts'
import { isSolo, seatCount, seatCounts, sidesOf, type Game } from '#shared/engine/game.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { parseOptions, racedIf, typedOptions } from '../game-options.ts'
import { withSeatsFor } from '../lineup.ts'
import { stopSignal } from '../play.ts'
import { say, table, warn } from '../terminal.ts'
import { blankUnless, csvTable, textTable, type Column } from './columns.ts'
import { causeOf, headingOf, playFixtures, prepareOutputs, saveReports } from './contest.ts'
import { builtinEntrant, chooseBest, findContestants, type Contestant } from './contestants.ts'
import { creditKeys, PASSED_OVER_COLUMN, passedOverText, SCRIPT_COLUMN } from './credits.ts'
import type { ContestFlags } from './flags.ts'
import type { Entrant } from './job.ts'
import type { Credit } from './marks.ts'
import { slugsOf } from './names.ts'
import { hasPlayed, standingsOf, type Placing } from './standings.ts'
import { tournamentReport } from './tournament-report.ts'

const TRIAL_ROUNDS = 5

const COLUMNS: Column<Placing>[] = blankUnless<Placing>(hasPlayed, [
  { title: 'Rank', digits: 0, value: ({ rank }) => rank },
  { title: 'Bot', value: ({ label }) => label },
  { title: 'Rating', digits: 1, value: ({ rating }) => rating },
  { title: 'Uncertainty', digits: 1, value: ({ uncertainty }) => uncertainty },
  { title: 'Wins', digits: 0, value: ({ wins }) => wins },
  { title: 'Draws', digits: 0, value: ({ draws }) => draws },
  { title: 'Losses', digits: 0, value: ({ losses }) => losses },
  { title: 'Forfeits', digits: 0, value: ({ forfeits }) => forfeits },
  SCRIPT_COLUMN,
])

/** Two seats, unless the options say more. */
function matchOptions(game: Game, parameters: readonly string[], flags: ContestFlags): unknown {
  const typed = typedOptions(game, parameters, flags.set ?? [])
  const parsed = racedIf(flags, game, parseOptions(game, typed))
  const options = Math.max(...seatCounts(game, parsed)) > 1 ? withSeatsFor(game, parsed, typed, 2) : parsed
  if (isSolo(game, options))
    throw new InputError(
      `This game of ${game.id} has no rivals, so it makes no tournament. Add --race, or use freeplay grade.`,
    )
  return options
}

/** Every pair, in both orders. Neighbours in the list share no entrant, so they can play in parallel. */
function pairsAmong(count: number): [number, number][] {
  const pairs = range(count).flatMap((second) =>
    range(second).map((first): [number, number] => [first, second]),
  )
  pairs.sort((one, other) => ((one[0] + one[1]) % count) - ((other[0] + other[1]) % count))
  return [...pairs, ...pairs.map(([first, second]): [number, number] => [second, first])]
}

/** Where a submission has several scripts, each first plays a built-in bot, and the best enters. */
async function holdTrials(
  game: Game,
  options: unknown,
  contestants: readonly Contestant[],
  flags: ContestFlags,
  stopping: AbortSignal,
): Promise<{ best: Entrant; credit: Credit }[]> {
  const rivals = range(seatCount(game, options) - 1).map(() =>
    builtinEntrant(game, `builtin:${game.usualBot}`),
  )
  const tried = contestants.flatMap(({ candidates }) => (candidates.length > 1 ? candidates : []))
  const { rounds } = await playFixtures(
    game,
    tried.map((entrant) => ({ options, entrants: [entrant, ...rivals], slug: entrant.name })),
    { ...flags, rounds: TRIAL_ROUNDS, replays: undefined },
    stopping,
  )
  return contestants.map((each) => chooseBest(each, (entrant) => rounds[tried.indexOf(entrant)] ?? []))
}

export async function tournament(
  game: Game,
  parameters: readonly string[],
  flags: ContestFlags,
): Promise<void> {
  const options = matchOptions(game, parameters, flags)
  const contestants = await findContestants(game, flags)
  if (contestants.length < 2)
    throw new InputError('A tournament needs two bots or more. Add one with -i, such as -i builtin.')
  prepareOutputs(flags)
  const stopping = stopSignal()
  const chosen = await holdTrials(game, options, contestants, flags, stopping)
  const entrants = chosen.map(({ best }) => best)
  const slugs = slugsOf(entrants.map(({ name }) => name))
  const teams = sidesOf(game, options)
  // With more than two sides, the two entrants take every other one.
  const sides = range(seatCount(game, options)).map((seat) => teams.findIndex((team) => team.includes(seat)))
  const fixtures = pairsAmong(entrants.length).map((pair) => {
    const owners = sides.map((side) => at(pair, side % 2))
    return {
      pair,
      owners,
      options,
      entrants: owners.map((index) => at(entrants, index)),
      slug: pair.map((index) => slugs[index]).join('_v_'),
    }
  })

  const played = await playFixtures(game, fixtures, flags, stopping)
  const matches = fixtures.flatMap(({ pair, owners }, index) =>
    at(played.rounds, index).map((round) => ({ pair, owners, round })),
  )
  const standings = standingsOf(
    chosen.map(({ credit }) => credit),
    matches,
  )
  const heading = `${headingOf(game, parameters, flags, played)}, ${matches.length} matches`
  if (flags.json) say(JSON.stringify(standings.map(jsonRow)))
  const print = flags.json ? warn : say
  print(`${heading}\n${textTable(COLUMNS, standings)}${passedOverText(standings)}${firstForfeits(standings)}`)
  saveReports(
    flags,
    played,
    () => csvTable([...COLUMNS, PASSED_OVER_COLUMN], standings),
    (file) => tournamentReport({ heading, caveat: played.caveat, standings }, COLUMNS, file),
  )
}

function firstForfeit({ bouts }: Placing): string | undefined {
  const bout = bouts.find(({ showing }) => showing.hasForfeited)
  return bout && causeOf(bout.showing)
}

function jsonRow(placing: Placing): object {
  const { rank, rating, uncertainty, wins, draws, losses, forfeits } = placing
  return {
    ...creditKeys(placing),
    ...(hasPlayed(placing) ? { rank, rating, uncertainty } : { rank: null, rating: null, uncertainty: null }),
    wins,
    draws,
    losses,
    forfeits,
    failure: firstForfeit(placing) ?? null,
  }
}

function firstForfeits(standings: readonly Placing[]): string {
  const rows = standings
    .filter(({ forfeits }) => forfeits > 0)
    .map((placing) => [placing.label, firstForfeit(placing) ?? ''])
  return rows.length === 0 ? '' : `\n\nWhy each first forfeited\n${table(rows, ['left', 'left'])}`
}
