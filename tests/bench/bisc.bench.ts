import { range } from '#shared/engine/basics.ts'
import { playBots } from '#shared/engine/bots.ts'
import { BOT_NAMES } from '#shared/games/bisc/bots/index.ts'
import { game } from '#shared/games/bisc/game.ts'
import { ARENAS, type Arena } from '#shared/games/bisc/options.ts'
import { atLeast, freshSeed, cpuSecondsFor, under, worstOf, type Row } from './measure.ts'
import { against, percent, rate, Sample, settle } from './sample.ts'
import { playAgainst } from './stand-ins/bisc.ts'
import { CASUAL } from './stand-ins/people.ts'

const DUELS = 100
const LADDER_ROUNDS = [100, 1500] as const
const ARENA_ROUNDS = [500, 10_000] as const

/** The bots change seats every round. */
function hardBeatsNormal(seed: number): boolean {
  const bots = seed % 2 === 0 ? ['hard', 'normal'] : ['normal', 'hard']
  return playBots(game, { seed, bots }).standing.winner === seed % 2
}

function duels(): Row[] {
  const first = freshSeed()
  let wins = 0
  const seconds = cpuSecondsFor(
    () => (wins = range(DUELS).filter((duel) => hardBeatsNormal(first + duel)).length),
  )
  return [
    atLeast(`BISC: hard beats normal, of ${DUELS} rounds`, (100 * wins) / DUELS, 65, '%'),
    under(`BISC: ${DUELS} rounds of hard against normal`, seconds, 20, 's'),
  ]
}

function ladder(): Row[] {
  const rates = BOT_NAMES.map((bot) =>
    rate(LADDER_ROUNDS, (seed) => playAgainst(CASUAL, bot, seed).state.results[0]?.winner === 0),
  )
  const drops = BOT_NAMES.slice(1).map((bot, below) => {
    const [lower, higher] = [rates[below]!, rates[below + 1]!]
    settle(35, [1, lower], [-1, higher])
    return [bot, lower.value - higher.value]
  })
  console.error(
    `BISC: casual wins ${BOT_NAMES.map((bot, rung) => `${bot} ${rates[rung]!.value.toFixed(0)}%`).join('; ')}`,
  )
  return [
    atLeast('BISC: casual beats the gentlest bot', against(rates[0]!, 80), 80, '%'),
    worstOf(
      under,
      'BISC: fall in casual’s wins from one bot to the next',
      Object.fromEntries(drops),
      35,
      'points',
    ),
  ]
}

/** How far the luckiest or unluckiest of four equal bots is from a quarter of the decided rounds. Small arenas are quick. */
function unfairness(arena: Arena): number {
  const match = { options: { arena, size: 20, timeLimit: 15 }, bots: Array<string>(4).fill('easy') }
  const winners = new Sample(ARENA_ROUNDS, (seed) => playBots(game, { ...match, seed }).standing.winner)
  const shares = range(4).map((seat) =>
    winners.mean((winner) => (winner === null ? undefined : percent(winner === seat))),
  )
  for (const share of shares) against(share, 20, 30)
  return Math.max(...shares.map(({ value }) => Math.abs(value - 25)))
}

export function measure(): Row[] {
  return [
    ...duels(),
    ...ladder(),
    worstOf(
      under,
      'BISC: a seat’s distance from its share of wins',
      Object.fromEntries(ARENAS.map((arena) => [arena, unfairness(arena)])),
      5,
      'points',
    ),
  ]
}
