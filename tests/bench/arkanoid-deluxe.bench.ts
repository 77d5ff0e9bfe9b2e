import { range, span, sum } from '#shared/engine/basics.ts'
import { playBots } from '#shared/engine/bots.ts'
import { seedRandom } from '#shared/engine/random.ts'
import { encodeReplay } from '#shared/engine/replay-file.ts'
import { Run } from '#shared/engine/run.ts'
import { pointerAction } from '#shared/games/arkanoid/deluxe/actions.ts'
import { FINE, LEVEL_COUNT, LEVELS_PER_WORLD, TICKS_PER_SECOND } from '#shared/games/arkanoid/deluxe/field.ts'
import type { State } from '#shared/games/arkanoid/deluxe/state.ts'
import { game } from '#shared/games/arkanoid/game.ts'
import type { Difficulty } from '#shared/games/arkanoid/options.ts'
import {
  atLeast,
  between,
  freshSeed,
  percentile,
  cpuSecondsFor,
  rowsOf,
  under,
  worstOf,
  type Row,
} from './measure.ts'
import { Sample, settle, type Term } from './sample.ts'
import { playDeluxe, type LevelPlayed } from './stand-ins/arkanoid-runs.ts'
import { CASUAL, PRACTISED, uniform, withMouse, type Person } from './stand-ins/people.ts'

const GAMES = { casual: 31, practised: 11, casualOnHard: 60, bot: 3 }
const LEVEL_TRIES = [40, 1200] as const
const STEEPEST_SPIKE = 2

const median = (values: number[]) => percentile(values, 50)

type Game = ReturnType<typeof playDeluxe>

const gamesOf = (person: Person, count: number, difficulty: Difficulty): Game[] =>
  range(count).map(() => playDeluxe(person, freshSeed(), undefined, { difficulty }))
const medianLevel = (games: Game[]) => median(games.map(({ run }) => run.standing.level!))
const meanScore = (games: Game[]) => sum(games.map(({ run }) => run.standing.scores[0]!)) / games.length
const huntPercent = (levels: LevelPlayed[]) =>
  (100 * sum(levels.map((level) => level.huntSeconds))) / sum(levels.map((level) => level.seconds))

function gameRows(): Row[] {
  const casual = gamesOf(CASUAL, GAMES.casual, 'NORMAL')
  const practised = gamesOf(PRACTISED, GAMES.practised, 'NORMAL')
  const levels = [...casual, ...practised].flatMap(({ cleared }) => cleared)
  return [
    atLeast("Deluxe: level of the casual stand-in's median game", medianLevel(casual), 5),
    atLeast("Deluxe: level of the practised stand-in's median game", medianLevel(practised), 15),
    between('Deluxe: a median level', median(levels.map((level) => level.seconds)), 45, 100, 's'),
    under('Deluxe: play with three bricks or fewer left', huntPercent(levels), 10, '%'),
    ...hardRows(medianLevel(casual)),
  ]
}

function hardRows(levelOnNormal: number): Row[] {
  const [keys, mouse] = [CASUAL, withMouse(CASUAL)].map((person) =>
    gamesOf(person, GAMES.casualOnHard, 'HARD'),
  )
  const [ableKeys, ableMouse] = [PRACTISED, withMouse(PRACTISED)].map((person) =>
    gamesOf(person, GAMES.practised, 'HARD'),
  )
  const levels = [keys!, mouse!, ableKeys!, ableMouse!].flat().flatMap(({ cleared }) => cleared)
  const struck = levels.filter((level) => level.isEndedByLightning).length
  const won = mouse!.filter(({ run }) => run.standing.status === 'GAME_PASS').length
  const gain = "Deluxe on Hard: practised's mean score over casual's"
  return [
    between("Deluxe on Hard: casual's median level, by keys", medianLevel(keys!), 4, levelOnNormal / 2),
    under(
      `Deluxe on Hard: casual's wins by mouse, of ${mouse!.length} games`,
      (100 * won) / mouse!.length,
      10,
      '%',
    ),
    atLeast(`${gain}, by keys`, meanScore(ableKeys!) / meanScore(keys!), 1.5, '×'),
    atLeast(`${gain}, by mouse`, meanScore(ableMouse!) / meanScore(mouse!), 1.5, '×'),
    under('Deluxe on Hard: play with three bricks or fewer left', huntPercent(levels), 12, '%'),
    under(
      `Deluxe on Hard: levels that lightning ends, of ${levels.length}`,
      (100 * struck) / levels.length,
      5,
      '%',
    ),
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

function botRow(difficulty: Difficulty): Row {
  const setup = { options: { mode: 'deluxe', difficulty }, bots: ['slicer'], maxTicks: 500_000 }
  const runs = range(GAMES.bot).map(() => playBots(game, { ...setup, seed: freshSeed() }))
  const won = runs.filter(({ standing }) => standing.status === 'GAME_PASS').length
  return atLeast(
    `Deluxe: the best bot clears all ${LEVEL_COUNT} levels on ${difficulty} (${GAMES.bot} games)`,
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

const PARTS = {
  games: gameRows,
  spikes: () => [spikeRow()],
  bot: () => [botRow('NORMAL'), botRow('HARD')],
  mouse: mouseRows,
}

export const measure = (): Row[] => rowsOf(PARTS)
