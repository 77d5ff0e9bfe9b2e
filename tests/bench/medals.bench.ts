// Who earns which medal. Each game goes the way that a person's does, from the run to its score to the awards.
import { earnedBy, levelOf } from '#shared/data/awards.ts'
import { medalsOn } from '#shared/data/medals.ts'
import { scoresOf } from '#shared/data/results.ts'
import { range, sum } from '#shared/engine/basics.ts'
import { EARLY_MINUTES } from '#shared/engine/goals.ts'
import type { Run } from '#shared/engine/run.ts'
import { game as arkanoid } from '#shared/games/arkanoid/game.ts'
import { game as pacman } from '#shared/games/pacman/game.ts'
import { game as redshirt } from '#shared/games/redshirt/game.ts'
import { atLeast, freshSeed, rowsOf, under, worstOf, type Row } from './measure.ts'
import { against, rate } from './sample.ts'
import { playClassic } from './stand-ins/arkanoid-classic.ts'
import { playDeluxe } from './stand-ins/arkanoid-runs.ts'
import { playAgainst } from './stand-ins/bisc.ts'
import { playBlind } from './stand-ins/blind.ts'
import { playAsChild } from './stand-ins/horsechess.ts'
import { playAs as playPacMan } from './stand-ins/pacman.ts'
import { CASUAL, CHILD, PRACTISED, withMouse, type Person } from './stand-ins/people.ts'
import { playAs as playRedshirt } from './stand-ins/redshirt.ts'

const GAMES = { child: [20, 200], gold: 30, blind: 20 } as const
const [BRONZE, SILVER, GOLD] = [1, 2, 3]

interface Played {
  run: Run
  /** The score after each minute, where a medal goes by the early score. */
  byMinute?: number[]
}

type Play = (person: Person, seed: number) => Played

const maze =
  (options: object): Play =>
  (person, seed) => ({ run: playPacMan(person, options, seed) })
const ship =
  (options: object): Play =>
  (person, seed) => ({ run: playRedshirt(person, options, seed) })
const land =
  (options: object, bot: string): Play =>
  (person, seed) => ({ run: playAgainst(person, bot, seed, options) })
const deluxe =
  (options: object): Play =>
  (person, seed) =>
    playDeluxe(person, seed, undefined, options)
const byMouse =
  (play: Play): Play =>
  (person, seed) =>
    play(withMouse(person), seed)

const FIRST_VISIT: Record<string, Play> = {
  Original: maze({}),
  Voyage: ship({ mode: 'voyage', kit: true }),
  Deluxe: deluxe({}),
  Dash: (_, seed) => ({ run: playAsChild('dash', seed) }),
  Turf: land({ mode: 'turf' }, 'gentle'),
}

/** Each is set up as its gold asks. */
const FOR_GOLD: Record<string, Play> = {
  Original: maze({}),
  Labyrinth: maze({ style: 'labyrinth' }),
  'Labyrinth with loops': maze({ style: 'labyrinth', loops: 'some' }),
  Sprint: maze({ mode: 'sprint', algorithm: 'mixed' }),
  Versus: maze({ mode: 'versus' }),
  "Redshirt's Classic": ship({}),
  Voyage: ship({ mode: 'voyage', kit: true }),
  'Voyage, no kit': ship({ mode: 'voyage' }),
  'Deep Space': ship({ mode: 'deep-space', kit: true }),
  'Deep Space, no kit': ship({ mode: 'deep-space' }),
  Campaign: (person, seed) => playClassic(person, seed, { mode: 'campaign' }),
  Endless: (person, seed) => playClassic(person, seed, { mode: 'endless' }),
  'Deluxe by keys': deluxe({ difficulty: 'HARD' }),
  'Deluxe by mouse': byMouse(deluxe({ difficulty: 'HARD' })),
  'Deluxe together': deluxe({ difficulty: 'HARD', players: 2 }),
  "BISC's Classic": land({ firstTo: 3 }, 'normal'),
  Turf: land({ mode: 'turf', firstTo: 3 }, 'normal'),
}

/** 0 for none. */
function medalOf({ run, byMinute }: Played): number {
  const earlyScore = byMinute && (byMinute[EARLY_MINUTES - 1] ?? run.standing.scores[0])
  const feats = [{ earned: [], memories: {}, earlyScore }]
  const scores = scoresOf(run, { runId: 'run', marks: {}, seconds: 0, date: '', feats }).slice(0, 1)
  const set = medalsOn(run.game, scores[0]!.board)?.[0]
  return levelOf(earnedBy([run.game], scores), run.game.id, 'medal', set)
}

const gamesOf = (count: number, play: (seed: number) => Played) => range(count).map(() => play(freshSeed()))
const shareWith = (medal: number, games: Played[]) =>
  games.filter((game) => medalOf(game) >= medal).length / games.length

function childRows(): Row[] {
  const inFive = (percent: number) => 100 * (1 - (1 - percent / 100) ** 5)
  const chances = Object.entries(FIRST_VISIT).map(([name, play]) => {
    const bronzes = rate(GAMES.child, (seed) => medalOf(play(CHILD, seed)) >= BRONZE)
    // Bronze in 37% of games is a chance of 90% in five.
    return [name, inFive(against(bronzes, 37))]
  })
  const what = "Medals: the child's chance of a bronze in five games of a first visit's mode"
  return [worstOf(atLeast, what, Object.fromEntries(chances), 90, '%')]
}

function goldRow(name: string, play: Play): Row {
  const both = [CASUAL, PRACTISED].map((person) => gamesOf(GAMES.gold, (seed) => play(person, seed)))
  const [casual = 0, practised = 0] = both.map((games) => 100 * shareWith(GOLD, games))
  const [lower = 0, higher = 0] = both.map((games) => sum(games.map(({ run }) => run.standing.scores[0]!)))
  return {
    what: `Medals, ${name}: golds of casual and practised, in ${GAMES.gold} games each`,
    result: `${casual.toFixed(1)}%, ${practised.toFixed(1)}% (practised scores ${(higher / lower).toFixed(1)}×)`,
    target: '< 10%, 5 to 30%',
    isMet: casual < 10 && practised >= 5 && practised <= 30,
  }
}

function blindRows(): Row[] {
  const round = ['UP', 'LEFT', 'DOWN', 'RIGHT']
  const routines: Record<string, (seed: number) => Run> = {}
  for (const mode of ['regular', 'sprint', 'versus'])
    routines[`Pac-Man's ${mode}`] = (seed) => playBlind(pacman, { mode }, seed, round)
  for (const mode of ['classic', 'voyage', 'deep-space'])
    routines[`Redshirt's ${mode}`] = (seed) => playBlind(redshirt, { mode, kit: true }, seed, round)
  for (const mode of ['campaign', 'endless'])
    routines[mode] = (seed) =>
      playBlind(arkanoid, { mode }, seed, ['MOVE_LEFT', 'SERVE_TO_LEFT', 'MOVE_RIGHT'])
  routines.deluxe = (seed) => playBlind(arkanoid, { mode: 'deluxe' }, seed, ['FIRE_LEFT', 'FIRE_RIGHT'])
  // These two give silver and gold.
  for (const bot of ['keen', 'normal'])
    for (const mode of ['classic', 'turf'] as const)
      routines[`BISC's ${mode} against ${bot}`] = (seed) =>
        playAgainst('blind', bot, seed, { mode, firstTo: 3 })
  const shares = Object.entries(routines).map(([name, play]) => [
    name,
    100 *
      shareWith(
        SILVER,
        gamesOf(GAMES.blind, (seed) => ({ run: play(seed) })),
      ),
  ])
  const what = `Medals: a blind routine's games above bronze, of ${GAMES.blind} in each mode`
  return [worstOf(under, what, Object.fromEntries(shares), 1, '%')]
}

export const measure = (): Row[] =>
  rowsOf({
    child: childRows,
    blind: blindRows,
    ...Object.fromEntries(
      Object.entries(FOR_GOLD).map(([name, play]) => [name, () => [goldRow(name, play)]]),
    ),
  })
