import { at, range } from '#shared/engine/basics.ts'
import { botSource, builtinSeat } from '#shared/engine/bots.ts'
import { seatCount } from '#shared/engine/game.ts'
import { MatchLoop, type Source } from '#shared/engine/match-loop.ts'
import { seedRandom } from '#shared/engine/random.ts'
import { Run } from '#shared/engine/run.ts'
import type { Seat } from '#shared/engine/seat.ts'
import { Settler, type Temper } from '#shared/games/bisc/bots/settler.ts'
import { game } from '#shared/games/bisc/game.ts'
import type { Options } from '#shared/games/bisc/options.ts'
import { cellOf, type Player, type State } from '#shared/games/bisc/state.ts'
import { HOLE, isFloor, terrainOf, type Terrain } from '#shared/games/bisc/terrain.ts'
import type { SteeringAction } from '#shared/grid/direction.ts'
import { borderLap } from './blind.ts'
import { drawFrom, LateEyes, uniform, type Person } from './people.ts'

/** A person leaves so many cells between their route and the border, in case a turn is late. */
const BORDER_MARGIN = 2

/** Middling loops, chosen with little thought. It runs home from a rival that it has noticed, and cuts what is near. */
const HABITS: Omit<Temper, 'sight'> = {
  routesTried: 3,
  longestLeg: 9,
  daring: 3,
  reactionSteps: 1,
  margin: 1,
  chase: 0,
}

/** Plays a stand-in in the first seat with a bot in each other, and gives the finished run. */
export function playAgainst(
  person: Person | 'blind',
  bot: string,
  seed: number,
  options: Partial<Options> = {},
) {
  const chosen = game.schemas.options.parse(options)
  const seats = range(seatCount(game, chosen)).map((seat): Seat =>
    seat === 0 ? { kind: 'person', name: 'An' } : builtinSeat(bot),
  )
  const run = new Run(game, { options: chosen, seed, seats })
  run.supplyNow()
  const act = person === 'blind' ? borderLap(run.state) : biscStandIn(person, run.state, 0, seed)
  const source: Source<SteeringAction> = (_, isToAct) => (isToAct ? act(run.state) : 'NONE')
  new MatchLoop(run, {
    sources: seats.map((_, seat) => (seat === 0 ? source : botSource(run, seat))),
  }).advance()
  return run
}

/**
 * A person at BISC. It knows where its own head is, but sees its rivals late and only when they are near.
 * After a missed turn it runs straight on until it sees the mistake. Call it once a step.
 */
export function biscStandIn(person: Person, start: State, seat: number, seed: number) {
  const random = seedRandom(seed)
  const planner = new Settler(seat, seed, { ...HABITS, sight: person.noticeSteps })
  const eyes = new LateEyes<Player[]>(person, start.options.speed, random)
  const missedTurns = drawFrom(random, person.missedTurns)
  const inner = withMargin(start.terrain)
  let blindSteps = 0

  return (state: State): SteeringAction => {
    const me = at(state.players, seat)
    const seen = eyes.see(state.players.map((player) => ({ ...player, trail: [...player.trail] })))
    if (blindSteps-- > 0) return 'NONE'
    const players = seen.map((player, index) => (index === seat ? me : noticed(player, me, state, person)))
    const terrain = isFloor(inner, cellOf(state, me)) ? inner : state.terrain
    const action = planner.act({ ...state, terrain, players })
    if (action === 'NONE' || action === me.heading || uniform(random) >= missedTurns) return action
    blindSteps = eyes.lateTicks - 1
    return 'NONE'
  }
}

/** A rival too far from the head and the trail is as good as out. */
function noticed(rival: Player, me: Player, state: State, { noticeSteps }: Person): Player {
  const { size } = state.options
  const isNear = [cellOf(state, me), ...me.trail].some(
    (cell) => Math.abs((cell % size) - rival.x) + Math.abs(Math.floor(cell / size) - rival.y) <= noticeSteps,
  )
  return isNear ? rival : { ...rival, out: { cause: 'border', by: null, step: 0 } }
}

function withMargin({ size, marks }: Terrain): Terrain {
  const isNearBorder = (index: number) => Math.min(index, size - 1 - index) < BORDER_MARGIN
  const mark = (old: string, cell: number) =>
    isNearBorder(cell % size) || isNearBorder(Math.floor(cell / size)) ? HOLE : old
  return terrainOf(size, Array.from(marks, mark).join(''))
}
