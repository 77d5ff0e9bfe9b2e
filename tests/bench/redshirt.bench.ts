import { range } from '#shared/engine/basics.ts'
import { playBots } from '#shared/engine/bots.ts'
import { game } from '#shared/games/redshirt/game.ts'
import { ENEMY_KINDS, VOYAGE_LENGTH, type Options } from '#shared/games/redshirt/options.ts'
import type { State } from '#shared/games/redshirt/state.ts'
import { longestStandSeconds } from '#tests/shared/games/redshirt/standing-still.ts'
import { freshSeed, under, worstOf, type Row } from './measure.ts'
import { against, percent, rate, Sample, settle, type Mean } from './sample.ts'
import { CASUAL } from './stand-ins/people.ts'
import { playAs } from './stand-ins/redshirt.ts'

const BOARDS = [50, 1000] as const
const VOYAGES = [50, 600] as const
const GENERATED_SHIPS = 20

function clearRate(options: Partial<Options>): Mean {
  const isCleared = ({ phase, mode, level }: State) =>
    phase === 'cleared' || (mode === 'classic' && level > 1)
  const until = (state: State) => state.phase === 'caught' || isCleared(state)
  return rate(BOARDS, (seed) => isCleared(playBots(game, { options, seed, bots: ['veteran'], until }).state))
}

function falling(what: string, rates: Mean[]): Row {
  rates.slice(1).forEach((next, index) => settle(0, [1, rates[index]!], [-1, next]))
  return {
    what: `Redshirt's Run: boards that the bot clears uncaught: ${what}`,
    result: rates.map(({ value }) => `${value.toFixed(1)}%`).join(', '),
    target: 'each below the one before',
    isMet: rates.every(({ value }, index) => value < (rates[index - 1]?.value ?? Infinity)),
  }
}

function standingStill(): Row {
  const ships: Partial<Options>[] = [
    { mode: 'classic' },
    ...range(VOYAGE_LENGTH).map((index) => ({ mode: 'voyage', ship: index + 1 }) as const),
    ...range(GENERATED_SHIPS).map(
      (index) => ({ mode: 'deep-space', ship: 1 + (index % VOYAGE_LENGTH) }) as const,
    ),
  ]
  const seconds = ships.flatMap((ship) =>
    ENEMY_KINDS.flatMap((enemies) =>
      [false, true].map((isAway) => longestStandSeconds({ ...ship, enemies }, freshSeed(), isAway)),
    ),
  )
  const what = `Redshirt's Run: longest survival by standing still, in any cell of ${2 * ships.length} boards`
  return under(what, Math.max(...seconds), 30, 's')
}

function casualVoyages(): Row[] {
  const ends = new Sample(VOYAGES, (seed) => playAs(CASUAL, { mode: 'voyage', kit: true }, seed).state)
  const lostByShip = range(VOYAGE_LENGTH).map((index): [string, number] => [
    `ship ${index + 1}`,
    against(
      ends.mean(({ phase, ship }) => percent(phase !== 'won' && ship === index + 1)),
      100 / 3,
    ),
  ])
  const won = against(
    ends.mean(({ phase }) => percent(phase === 'won')),
    15,
    50,
  )
  const what = `Redshirt's Run: of the casual stand-in's ${ends.results.length} Voyages with the kit`
  return [
    {
      what: `${what}, those won`,
      result: `${won.toFixed(1)}%`,
      target: '15 to 50%',
      isMet: won >= 15 && won <= 50,
    },
    worstOf(under, `${what}, the most lost on one ship`, Object.fromEntries(lostByShip), 100 / 3, '%'),
  ]
}

export function measure(): Row[] {
  const voyage = range(VOYAGE_LENGTH).map((index) => clearRate({ mode: 'voyage', ship: index + 1 }))
  return [
    falling(
      'Instinct, then Tactical',
      ENEMY_KINDS.map((enemies) => clearRate({ enemies })),
    ),
    falling("Voyage's ships in order", voyage),
    standingStill(),
    ...casualVoyages(),
  ]
}
