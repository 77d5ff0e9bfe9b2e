import { range } from '#shared/engine/basics.ts'
import { botSource, builtinSeat } from '#shared/engine/bots.ts'
import { MatchLoop } from '#shared/engine/match-loop.ts'
import { Run } from '#shared/engine/run.ts'
import { BOTS } from '#shared/games/horsechess/bots/index.ts'
import { game } from '#shared/games/horsechess/game.ts'

/** A child moves any horse that can move, against three of the usual bot. */
export function playAsChild(match: string, seed: number) {
  const seats = [{ kind: 'person', name: 'An' } as const, ...range(3).map(() => builtinSeat(game.usualBot))]
  const run = new Run(game, { options: game.schemas.options.parse({ match }), seed, seats })
  const child = BOTS.random.create(0, seed)
  const sources = seats.map((_, seat) =>
    seat > 0
      ? botSource(run, seat)
      : (_seat: number, isToAct: boolean) => (isToAct ? child.act(run.state) : 'NONE'),
  )
  new MatchLoop(run, { sources }).advance()
  return run
}
