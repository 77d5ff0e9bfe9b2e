import { range } from '#shared/engine/basics.ts'
import { playBots } from '#shared/engine/bots.ts'
import { game } from '#shared/games/bisc/game.ts'
import { atLeast, freshSeed, secondsFor, under, type Row } from './measure.ts'

const ROUNDS = 400

/** The bots change seats every round. Gives each round's winner as an index into `bots`. */
function winners(bots: [string, string], rounds = ROUNDS) {
  const seed = freshSeed()
  return range(rounds).map((round) => {
    const isSwapped = bots[0] !== bots[1] && round % 2 === 1
    const { winner } = playBots(game, {
      seed: seed + round,
      bots: isSwapped ? bots.toReversed() : bots,
    }).standing
    return winner !== null && isSwapped ? 1 - winner : winner
  })
}

const percentOfFirst = (results: (number | null)[]) =>
  (100 * results.filter((winner) => winner === 0).length) / results.length

export function measure(): Row[] {
  let againstNormal: (number | null)[] = []
  const seconds = secondsFor(() => (againstNormal = winners(['hard', 'normal'])))
  const firstSeat = percentOfFirst(winners(['normal', 'normal']).filter((winner) => winner !== null))
  return [
    atLeast(`BISC: hard beats easy, of ${ROUNDS} rounds`, percentOfFirst(winners(['hard', 'easy'])), 90, '%'),
    atLeast(`BISC: hard beats normal, of ${ROUNDS} rounds`, percentOfFirst(againstNormal), 65, '%'),
    {
      what: `BISC: the first seat's share of decided rounds between normal bots, of ${ROUNDS}`,
      result: `${firstSeat.toFixed(1)}%`,
      target: '42–58%',
      isMet: firstSeat >= 42 && firstSeat <= 58,
    },
    under('BISC: 100 rounds of hard against normal', (seconds * 100) / ROUNDS, 20, 's'),
  ]
}
