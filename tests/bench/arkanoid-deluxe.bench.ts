import { medalsOf } from '#shared/data/trophies.ts'
import { range, span, sum } from '#shared/engine/basics.ts'
import { playBots } from '#shared/engine/bots.ts'
import { seedRandom } from '#shared/engine/random.ts'
import { encodeReplay } from '#shared/engine/replay-file.ts'
import { Run } from '#shared/engine/run.ts'
import { pointerAction } from '#shared/games/arkanoid/deluxe/actions.ts'
import { FINE, LEVEL_COUNT, LEVELS_PER_WORLD, TICKS_PER_SECOND } from '#shared/games/arkanoid/deluxe/field.ts'
import type { State } from '#shared/games/arkanoid/deluxe/state.ts'
import { game } from '#shared/games/arkanoid/game.ts'
import { atLeast, freshSeed, percentile, cpuSecondsFor, under, worstOf, type Row } from './measure.ts'
import { Sample, settle, type Term } from './sample.ts'
import { playClassic } from './stand-ins/arkanoid-classic.ts'
import { playDeluxe } from './stand-ins/arkanoid-runs.ts'
import { CASUAL, PRACTISED, uniform } from './stand-ins/people.ts'

const GAMES = { casual: 31, practised: 11, bot: 3, classic: 150 }
const LEVEL_TRIES = [40, 1200] as const
const STEEPEST_SPIKE = 2

const median = (values: number[]) => percentile(values, 50)

function gameRows(): Row[] {
  const casual = range(GAMES.casual).map(() => playDeluxe(CASUAL, freshSeed()))
  const practised = range(GAMES.practised).map(() => playDeluxe(PRACTISED, freshSeed()))
  const levels = [...casual, ...practised].flatMap(({ cleared }) => cleared)
  const seconds = median(levels.map((level) => level.seconds))
  const hunt = sum(levels.map((level) => level.huntSeconds)) / sum(levels.map((level) => level.seconds))
  const classic = (mode: 'campaign' | 'endless') =>
    range(GAMES.classic).map(() => playClassic(CASUAL, freshSeed(), mode))
  const bronzeShares = Object.entries({
    deluxe: casual,
    campaign: classic('campaign'),
    endless: classic('endless'),
  }).map(([id, games]) => [
    id,
    (100 * games.filter(({ score }) => score >= medalsOf(game)[id]!.scores[0]).length) / games.length,
  ])
  return [
    atLeast(
      "Deluxe: level of the casual stand-in's median game",
      median(casual.map(({ level }) => level)),
      5,
    ),
    atLeast(
      "Deluxe: level of the practised stand-in's median game",
      median(practised.map(({ level }) => level)),
      15,
    ),
    {
      ...under('Deluxe: a median level', seconds, 100, 's'),
      target: '45 to 100 s',
      isMet: seconds >= 45 && seconds <= 100,
    },
    under('Deluxe: play with three bricks or fewer left', 100 * hunt, 10, '%'),
    worstOf(atLeast, 'Arkanoid: casual games that earn bronze', Object.fromEntries(bronzeShares), 25, '%'),
  ]
}

/** A level's neighbours are the nearest ones before and after it that have no guardian. */
function spikeRow(): Row {
  const levels = span(1, LEVEL_COUNT).filter((level) => level % LEVELS_PER_WORLD > 0)
  const costs = levels.map((level) =>
    new Sample(LEVEL_TRIES, (seed) => playDeluxe(CASUAL, seed, level).cleared[0]!).mean(
      ({ livesLost }) => livesLost,
    ),
  )
  const ratios = costs.map((cost, index) => {
    const neighbours = [costs[index - 1], costs[index + 1]].filter((other) => other !== undefined)
    const weight = -STEEPEST_SPIKE / neighbours.length
    settle(0, [1, cost], ...neighbours.map((other): Term => [weight, other]))
    return [
      `level ${levels[index]}`,
      (cost.value * neighbours.length) / sum(neighbours.map(({ value }) => value)),
    ]
  })
  const what = "Deluxe: balls that a level costs the casual stand-in, over its neighbours' mean"
  return worstOf(under, what, Object.fromEntries(ratios), STEEPEST_SPIKE, '×')
}

function botRow(): Row {
  const setup = { options: { mode: 'deluxe' }, bots: ['slicer'], maxTicks: 500_000 }
  const runs = range(GAMES.bot).map(() => playBots(game, { ...setup, seed: freshSeed() }))
  const won = runs.filter(({ standing }) => standing.status === 'GAME_PASS').length
  return atLeast(
    `Deluxe: the best bot clears all ${LEVEL_COUNT} levels (${GAMES.bot} games)`,
    (100 * won) / GAMES.bot,
    100,
    '%',
  )
}

/** A restless hand: it follows the ball with a tremor on every tick, and clicks twice a second. */
function mouseRows(): Row[] {
  const options = game.schemas.options.parse({ mode: 'deluxe' })
  const run = new Run(game, { options, seed: freshSeed(), seats: [{ kind: 'person', name: 'An' }] })
  const [state, random] = [run.state as State, seedRandom(freshSeed())]
  while (run.tick < 30 * 60 * TICKS_PER_SECOND) {
    run.supplyNow()
    // Only the track is measured, so the game may be kept from ending.
    Object.assign(state, { lives: 3, level: Math.min(state.level, LEVEL_COUNT - 1) })
    run.step([pointerAction((state.balls[0]?.x ?? 0) / FINE + 12 * uniform(random), run.tick % 30 < 6)])
  }
  const saves = range(21).map(() => 1000 * cpuSecondsFor(() => JSON.stringify(run.recording())))
  return [
    under('Deluxe, 30 minutes by mouse: the replay', encodeReplay(run.recording()).length / 1000, 300, 'kB'),
    under('Deluxe, 30 minutes by mouse: packing an autosave as text', median(saves), 8, 'ms'),
  ]
}

export function measure(): Row[] {
  return [...gameRows(), spikeRow(), botRow(), ...mouseRows()]
}
