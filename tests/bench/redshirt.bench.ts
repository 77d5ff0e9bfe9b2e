import { range } from '#shared/engine/basics.ts'
import { playBots } from '#shared/engine/bots.ts'
import { game } from '#shared/games/redshirt/game.ts'
import { MEDAL_SETS } from '#shared/games/redshirt/goals.ts'
import { ENEMY_KINDS, VOYAGE_LENGTH, type Options } from '#shared/games/redshirt/options.ts'
import type { State } from '#shared/games/redshirt/state.ts'
import { longestStandSeconds } from '#tests/shared/games/redshirt/standing-still.ts'
import { atLeast, freshSeed, under, worstOf, type Row } from './measure.ts'
import { CASUAL } from './stand-ins/people.ts'
import { playAs } from './stand-ins/redshirt.ts'

const SEEDS = 100
const GENERATED_SHIPS = 20
const MEDAL_GAMES = 12

/** In percent. */
function clearRate(options: Partial<Options>): number {
  const isCleared = ({ phase, mode, level }: State) =>
    phase === 'cleared' || (mode === 'classic' && level > 1)
  const until = (state: State) => state.phase === 'caught' || isCleared(state)
  const runs = range(SEEDS).map(() =>
    playBots(game, { options, seed: freshSeed(), bots: ['veteran'], until }),
  )
  return (100 * runs.filter(({ state }) => isCleared(state)).length) / SEEDS
}

function falling(what: string, rates: number[]): Row {
  return {
    what: `Redshirt's Run: boards that the bot clears uncaught, of ${SEEDS} seeds: ${what}`,
    result: rates.map((rate) => `${rate}%`).join(', '),
    target: 'each below the one before',
    isMet: rates.every((rate, index) => rate < (rates[index - 1] ?? Infinity)),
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
  const ends = range(SEEDS).map(() => playAs(CASUAL, { mode: 'voyage', kit: true }, freshSeed()).state)
  const percent = (holds: (state: State) => boolean) => (100 * ends.filter(holds).length) / SEEDS
  const won = percent(({ phase }) => phase === 'won')
  const lostByShip = range(VOYAGE_LENGTH).map((index): [string, number] => [
    `ship ${index + 1}`,
    percent(({ phase, ship }) => phase !== 'won' && ship === index + 1),
  ])
  const what = `Redshirt's Run: of the casual stand-in's ${SEEDS} Voyages with the kit`
  return [
    { what: `${what}, those won`, result: `${won}%`, target: '15 to 50%', isMet: won >= 15 && won <= 50 },
    worstOf(under, `${what}, the most lost on one ship`, Object.fromEntries(lostByShip), 100 / 3, '%'),
  ]
}

function bronzeShare(): Row {
  const shares = Object.entries(MEDAL_SETS).map(([id, { scores }]): [string, number] => {
    const options = game.schemas.options.parse({ mode: id.replace('-kit', ''), kit: id.endsWith('-kit') })
    const runs = range(MEDAL_GAMES).map(() => playAs(CASUAL, options, freshSeed(), scores[0]))
    return [id, (100 * runs.filter(({ state }) => state.score >= scores[0]).length) / MEDAL_GAMES]
  })
  const what = `Redshirt's Run: of ${MEDAL_GAMES} casual games in each mode, those that reach bronze`
  return worstOf(atLeast, what, Object.fromEntries(shares), 25, '%')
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
    bronzeShare(),
  ]
}
