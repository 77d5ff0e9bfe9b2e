// A person at Campaign or Endless, with the senses of the one at Deluxe. It never slices on purpose.
import { MatchLoop } from '#shared/engine/match-loop.ts'
import { seedRandom } from '#shared/engine/random.ts'
import { Run } from '#shared/engine/run.ts'
import { BALL_SIZE, FIELD, FRAMES_PER_SECOND, PLATFORM } from '#shared/games/arkanoid/field.ts'
import { game } from '#shared/games/arkanoid/game.ts'
import type { Options } from '#shared/games/arkanoid/options.ts'
import { isFreeServeOffered } from '#shared/games/arkanoid/serve.ts'
import type { Action, Ball, State } from '#shared/games/arkanoid/state.ts'
import { driftingError, isJudging, LateEyes, type Person } from './people.ts'

const ROOM = FIELD.width - BALL_SIZE
const NEAR_ENOUGH = 4

/** Call the result on every tick. */
export function classicStandIn(person: Person, seed: number) {
  const random = seedRandom(seed)
  const eyes = new LateEyes<Ball>(person, FRAMES_PER_SECOND, random)
  const nextError = driftingError(random)
  let goal = ROOM / 2
  let tick = -1

  function judge({ x, y, dx, dy }: Ball): number {
    if (dy <= 0) return ROOM / 2
    const travel = (dx * (PLATFORM.y - BALL_SIZE - y)) / dy
    const error = person.landingError.travel * Math.abs(travel) + person.landingError.field * FIELD.width
    return ROOM - Math.abs((Math.abs(x + travel) % (2 * ROOM)) - ROOM) + nextError() * error
  }

  return (state: State): Action => {
    tick++
    const seen = eyes.see({ ...state.ball })
    if (isFreeServeOffered(state)) return 'FREE_SERVE'
    if (state.phase === 'serving') return state.phaseFrames > FRAMES_PER_SECOND ? 'SERVE_TO_LEFT' : 'NONE'
    if (isJudging(tick, FRAMES_PER_SECOND)) goal = judge(seen)
    const gap = goal + BALL_SIZE / 2 - state.platform.x - PLATFORM.width / 2
    if (Math.abs(gap) < NEAR_ENOUGH) return 'NONE'
    return gap < 0 ? 'MOVE_LEFT' : 'MOVE_RIGHT'
  }
}

export function playClassic(person: Person, seed: number, chosen: Partial<Options>) {
  const options = game.schemas.options.parse(chosen)
  const run = new Run(game, { options, seed, seats: [{ kind: 'person', name: person.name }] })
  const state = run.state as State
  const act = classicStandIn(person, seed)
  const loop = new MatchLoop(run, { sources: [() => act(state)], maxTicks: 3600 * FRAMES_PER_SECOND })
  const byMinute: number[] = []
  while (loop.step()) if (run.tick % (60 * FRAMES_PER_SECOND) === 0) byMinute.push(state.score)
  return { run, byMinute }
}
