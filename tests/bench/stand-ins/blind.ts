// Fixed routines, which never look at the game. They show what can be had without playing.
import { at, range, type Point } from '#shared/engine/basics.ts'
import { builtinSeat, sourcesWithBots } from '#shared/engine/bots.ts'
import { seatCount, type Game } from '#shared/engine/game.ts'
import { MatchLoop } from '#shared/engine/match-loop.ts'
import { Run } from '#shared/engine/run.ts'
import type { State as BiscState } from '#shared/games/bisc/state.ts'
import type { Direction, SteeringAction } from '#shared/grid/direction.ts'

const HOLD_TICKS = 45

/** Holds each key for a moment, round and round. The usual bot takes any other seat. */
export function playBlind(game: Game, chosen: object, seed: number, keys: readonly string[]): Run {
  const options = game.schemas.options.parse(chosen)
  const others = range(seatCount(game, options) - 1).map(() => builtinSeat(game.usualBot))
  const run = new Run(game, { options, seed, seats: [{ kind: 'person', name: 'An' }, ...others] })
  const routine = () => at(keys, Math.floor(run.tick / HOLD_TICKS) % keys.length)
  new MatchLoop(run, { sources: sourcesWithBots(run, routine), maxTicks: 100_000 }).advance()
  return run
}

const CLOCKWISE: Record<Direction, Direction> = { UP: 'RIGHT', RIGHT: 'DOWN', DOWN: 'LEFT', LEFT: 'UP' }

/**
 * In BISC: up to the border, once along it, and home. From then on it turns on the spot. A person would count
 * the steps, so it knows where its own head is, and nothing else.
 */
export function borderLap(state: BiscState): () => SteeringAction {
  let corners: Point[] = []
  let wasHome = true
  return () => {
    const { x, y, heading, out } = at(state.players, 0)
    if (state.phase !== 'playing' || out) {
      wasHome = true
      return 'NONE'
    }
    if (wasHome) corners = lapFrom(x, y, state.options.size - 1)
    wasHome = false
    if (corners[0]?.x === x && corners[0].y === y) corners.shift()
    const [next] = corners
    if (!next) return CLOCKWISE[heading]
    const wanted = next.x === x ? (next.y < y ? 'UP' : 'DOWN') : next.x < x ? 'LEFT' : 'RIGHT'
    return CLOCKWISE[CLOCKWISE[heading]] === wanted ? CLOCKWISE[heading] : wanted
  }
}

/** It leaves by its own column, and comes back by the next. */
function lapFrom(x: number, y: number, last: number): Point[] {
  return [
    { x, y: 0 },
    { x: last, y: 0 },
    { x: last, y: last },
    { x: 0, y: last },
    { x: 0, y: 0 },
    { x: x - 1, y: 0 },
    { x: x - 1, y },
  ]
}
