import { range } from '#shared/engine/basics.ts'
import { playBots } from '#shared/engine/bots.ts'
import { BOT_NAMES } from '#shared/games/bisc/bots/index.ts'
import { game } from '#shared/games/bisc/game.ts'
import { ARENAS, type Arena } from '#shared/games/bisc/options.ts'
import { winningShare } from '#shared/games/bisc/ranking.ts'
import { atLeast, freshSeed, cpuSecondsFor, under, worstOf, type Row } from './measure.ts'
import { playAgainst } from './stand-ins/bisc.ts'
import { CASUAL } from './stand-ins/people.ts'

const DUELS = 100
const LADDER_ROUNDS = 300
/** A seat's share then has a standard deviation of 1.4 points. */
const ARENA_ROUNDS = 1000
const MEDAL_GAMES = 20
const CARDS = {
  classic: { firstTo: 3 },
  turf: { mode: 'turf' },
  'classic-teams': { teams: true, firstTo: 3 },
  'turf-teams': { teams: true, mode: 'turf' },
} as const

/** Of so many rounds on fresh seeds, in percent. */
function winRate(rounds: number, isWon: (seed: number) => boolean): number {
  const first = freshSeed()
  return (100 * range(rounds).filter((round) => isWon(first + round)).length) / rounds
}

/** The bots change seats every round. */
function hardBeatsNormal(seed: number): boolean {
  const bots = seed % 2 === 0 ? ['hard', 'normal'] : ['normal', 'hard']
  return playBots(game, { seed, bots }).standing.winner === seed % 2
}

function ladder(): Row[] {
  const rates = BOT_NAMES.map((bot) =>
    winRate(LADDER_ROUNDS, (seed) => playAgainst(CASUAL, bot, seed).results[0]?.winner === 0),
  )
  console.error(
    `BISC: casual wins ${BOT_NAMES.map((bot, rung) => `${bot} ${rates[rung]!.toFixed(0)}%`).join('; ')}`,
  )
  const drops = Object.fromEntries(
    BOT_NAMES.slice(1).map((bot, below) => [bot, rates[below]! - rates[below + 1]!]),
  )
  return [
    atLeast(`BISC: casual beats the gentlest bot, of ${LADDER_ROUNDS} rounds`, rates[0]!, 80, '%'),
    worstOf(under, 'BISC: fall in casual’s wins from one bot to the next', drops, 35, 'points'),
  ]
}

/** How far the luckiest or unluckiest of four equal bots is from a quarter of the decided rounds. Small arenas are quick. */
function unfairness(arena: Arena): number {
  const first = freshSeed()
  const match = { options: { arena, size: 20, timeLimit: 15 }, bots: Array<string>(4).fill('easy') }
  const winners = range(ARENA_ROUNDS).flatMap(
    (round) => playBots(game, { ...match, seed: first + round }).standing.winner ?? [],
  )
  const shares = range(4).map(
    (seat) => (100 * winners.filter((winner) => winner === seat).length) / winners.length,
  )
  return Math.max(...shares.map((share) => Math.abs(share - 25)))
}

/** For each set of medals, in percent. */
function bronzeRates(): Record<string, number> {
  return Object.fromEntries(
    Object.entries(CARDS).map(([id, options]) => {
      const [bronze] = game.goals!.medals[id]!.scores
      const shareAt = (seed: number) => winningShare(playAgainst(CASUAL, 'gentle', seed, options), 0) ?? 0
      return [id, winRate(MEDAL_GAMES, (seed) => shareAt(seed) >= bronze)]
    }),
  )
}

export function measure(): Row[] {
  let hardWins = 0
  const seconds = cpuSecondsFor(() => (hardWins = winRate(DUELS, hardBeatsNormal)))
  return [
    atLeast(`BISC: hard beats normal, of ${DUELS} rounds`, hardWins, 65, '%'),
    under(`BISC: ${DUELS} rounds of hard against normal`, seconds, 20, 's'),
    ...ladder(),
    worstOf(atLeast, `BISC: casual’s games that earn bronze, of ${MEDAL_GAMES}`, bronzeRates(), 25, '%'),
    worstOf(
      under,
      `BISC: a seat’s distance from its share of wins, of ${ARENA_ROUNDS} rounds an arena`,
      Object.fromEntries(ARENAS.map((arena) => [arena, unfairness(arena)])),
      5,
      'points',
    ),
  ]
}
