import { range, sum } from '#shared/engine/basics.ts'
import { botSource, builtinSeat } from '#shared/engine/bots.ts'
import { MatchLoop } from '#shared/engine/match-loop.ts'
import { Run } from '#shared/engine/run.ts'
import { TICKS_PER_SECOND } from '#shared/games/pacman/actor.ts'
import { game } from '#shared/games/pacman/game.ts'
import { MIXED, VERSUS_SEATS } from '#shared/games/pacman/options.ts'
import { SWEEP_TICKS, tickCarving } from '#shared/games/pacman/sprint/carving.ts'
import { sprint } from '#shared/games/pacman/sprint/mode.ts'
import type { SprintState } from '#shared/games/pacman/sprint/state.ts'
import type { VersusState } from '#shared/games/pacman/versus/state.ts'
import { ALGORITHM_IDS } from '#shared/maze/algorithms/index.ts'
import { beginCarving, sprintFaults } from '#tests/shared/games/pacman/sprint-faults.ts'
import { startOf } from '#tests/shared/games/start.ts'
import { atLeast, freshSeed, rowsOf, under, worstOf, type Row } from './measure.ts'
import { against, rate, Sample, settle } from './sample.ts'
import { playAs } from './stand-ins/pacman.ts'
import { CASUAL, PRACTISED, type Person } from './stand-ins/people.ts'

const LABYRINTHS = [20, 400] as const
const SPRINTS = [20, 160] as const
const CARVINGS = 10_000
const VERSUS_SEEDS = 8

const percentOf = <Item>(items: Item[], isCounted: (item: Item) => boolean) =>
  (100 * items.filter(isCounted).length) / items.length

function loopRows(): Row[] {
  const cleared = ALGORITHM_IDS.map((algorithm) => {
    const options = { style: 'labyrinth', loops: 'some', algorithm } as const
    return [
      algorithm,
      against(
        rate(LABYRINTHS, (seed) => playAs(CASUAL, options, seed, 2).state.level > 1),
        60,
      ),
    ]
  })
  return [
    worstOf(
      atLeast,
      'Pac-Man: casual clears a labyrinth with some loops',
      Object.fromEntries(cleared),
      60,
      '%',
    ),
  ]
}

function sprintRows(): Row[] {
  const scoresOf = (person: Person) =>
    new Sample(SPRINTS, (seed) => playAs(person, { mode: 'sprint', algorithm: MIXED }, seed).state.score)
  const [casual, practised] = [scoresOf(CASUAL).mean(Number), scoresOf(PRACTISED).mean(Number)]
  settle(0, [1, practised], [-1.5, casual])
  return [
    atLeast("Sprint: practised's mean score, against casual's", practised.value / casual.value, 1.5, '×'),
  ]
}

/** Each is judged at its end, and at a tick on the way that differs from one to the next. */
function carvingRows(): Row[] {
  const options = game.schemas.options.parse({ mode: 'sprint', algorithm: MIXED })
  const state = startOf(game, options, freshSeed()) as SprintState
  sprint.boards.take(state, sprint.boards.make(options, state.seed, 1))
  const faulty = range(CARVINGS).filter((count) => {
    const side = count % 2
    beginCarving(state, side)
    const faults: string[] = []
    for (let tick = 1; tick <= 2 * SWEEP_TICKS; tick++) {
      tickCarving(state, side, () => {})
      if (tick === 2 * SWEEP_TICKS || tick === (count >> 1) % (2 * SWEEP_TICKS))
        faults.push(...sprintFaults(state))
    }
    return faults.length > 0
  })
  return [under(`Sprint: faulty carvings, of ${CARVINGS.toLocaleString('en')}`, faulty.length, 1)]
}

/** One seed, once for each seat that could have started it. This takes the luck of the mazes out of the shares. */
function matchesOf(players: number, seed: number): VersusState[] {
  const options = game.schemas.options.parse({ mode: 'versus', players })
  return range(players).map((shift) => {
    const run = new Run(game, { options, seed, seats: range(players).map(() => builtinSeat('greedy')) })
    const state = run.state as VersusState
    state.versus.line = state.versus.line.map((seat) => (seat + shift) % players)
    new MatchLoop(run, { sources: range(players).map((seat) => botSource(run, seat)) }).advance()
    return state
  })
}

function versusRows(): Row[] {
  const gaps: Record<string, number> = {}
  const turns: Record<string, number> = {}
  for (const players of VERSUS_SEATS) {
    const ends = range(VERSUS_SEEDS).flatMap(() => matchesOf(players, freshSeed()))
    const shares = range(players).map((seat) => percentOf(ends, ({ versus }) => versus.winner === seat))
    gaps[`${players} players`] = Math.max(...shares.map((share) => Math.abs(share - 100 / players)))
    const ticks = sum(ends.flatMap(({ versus }) => versus.pacManTicks))
    turns[`${players} players`] = ticks / sum(ends.map(({ level }) => level)) / TICKS_PER_SECOND
  }
  return [
    worstOf(under, "Versus: a seat's wins, off its share", gaps, 5, 'points'),
    worstOf(atLeast, 'Versus: shortest mean turn as Pac-Man', turns, 15, 's'),
    worstOf(under, 'Versus: longest mean turn as Pac-Man', turns, 45, 's'),
  ]
}

const PARTS = { loops: loopRows, sprint: sprintRows, carving: carvingRows, versus: versusRows }

export const measure = (): Row[] => rowsOf(PARTS)
