import { range } from '#shared/engine/basics.ts'
import { playBots } from '#shared/engine/bots.ts'
import { game } from '#shared/games/horsechess/game.ts'
import { atLeast, freshSeed, percentile, secondsFor, under, type Row } from './measure.ts'

const MATCHES = 2000

function percentWon(bot: string, rival: string, matches: number): number {
  const bots = [bot, rival, rival, rival]
  const wins = range(matches).filter(() => playBots(game, { seed: freshSeed(), bots }).standing.winner === 0)
  return (100 * wins.length) / matches
}

function millisecondsPerDecision(): number[] {
  const expert = game.bots.expert!.create(0, 0)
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

export function measure(): Row[] {
  return [
    under(
      'Horse Chess: one decision of expert, 99th percentile',
      percentile(millisecondsPerDecision(), 99),
      10,
      'ms',
    ),
    under(
      'Horse Chess: 200 matches, expert against three classic',
      secondsFor(() => percentWon('expert', 'classic', 200)),
      30,
      's',
    ),
    atLeast(
      'Horse Chess: classic wins against three random, 2,000 matches',
      percentWon('classic', 'random', MATCHES),
      60,
      '%',
    ),
    atLeast(
      'Horse Chess: expert wins against three classic, 2,000 matches',
      percentWon('expert', 'classic', MATCHES),
      35,
      '%',
    ),
  ]
}
