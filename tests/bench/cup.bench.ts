// Races and cups among the stand-ins. Rounds don't affect each other, so many cups are drawn from a pool of each.
import { randomInt } from 'node:crypto'
import {
  drawGames,
  isByTurns,
  pointsFor,
  resultsOf,
  roundOptions,
  tableOf,
  type Cup,
} from '#shared/data/cup.ts'
import { HELP_FACTORS, type Help } from '#shared/data/players.ts'
import { range, sum } from '#shared/engine/basics.ts'
import { optionsFor, type Game } from '#shared/engine/game.ts'
import { canRace, raceOf } from '#shared/engine/race.ts'
import type { Run } from '#shared/engine/run.ts'
import { GAMES } from '#shared/games/index.ts'
import { timeMatch } from './horsechess-clock.ts'
import { atLeast, between, freshSeed, rowsOf, under, worstOf, type Row } from './measure.ts'
import { against, percent, rate } from './sample.ts'
import { CASUAL, CHILD, type Person } from './stand-ins/people.ts'
import { playTogether } from './stand-ins/together.ts'

const RACES = [30, 240] as const
const ROUNDS = { two: 200, four: 25 }
const CUPS = 4000
/** A guess at reading the standings, and at everybody saying that they are ready. */
const SECONDS_BETWEEN_ROUNDS = 25

interface Round {
  run: Run
  seconds: number
  idleSeconds: number
}

function raceRows(): Row[] {
  const shares = GAMES.flatMap((game) =>
    game.modes
      .filter((mode) => canRace(mode, optionsFor(game, mode)))
      .map((mode) => {
        // The arcade offers Redshirt his kit.
        const options = optionsFor(game, raceOf(mode), { kit: true, ...mode.raceStart })
        const wins = rate(
          RACES,
          (seed) => playTogether(game, options, [CASUAL, CHILD], seed).run.standing.winner === 0,
        )
        return [`${game.id}'s ${mode.id}`, against(wins, 200 / 3)]
      }),
  )
  return [
    worstOf(atLeast, 'Races that casual wins against the child', Object.fromEntries(shares), 200 / 3, '%'),
  ]
}

function playRound(game: Game, people: Person[]): Round {
  const options = roundOptions(game, people.length)
  const { run, idleTicks } = playTogether(game, options, people, freshSeed())
  const { pace } = run
  if (pace !== 'turn-based') return { run, seconds: run.tick / pace, idleSeconds: idleTicks / pace }
  return {
    run,
    seconds: 60 * timeMatch(options as object, people.length, freshSeed()).minutes,
    idleSeconds: 0,
  }
}

function poolOf(people: Person[], count: number): Record<string, Round[]> {
  return Object.fromEntries(GAMES.map((game) => [game.id, range(count).map(() => playRound(game, people))]))
}

/** The first seat has that help. */
function drawCup(pool: Record<string, Round[]>, help: Help = 'none'): Cup {
  const games = drawGames(GAMES, freshSeed())
  const rounds = games.map((id) => {
    const { game, standing, setup } = pool[id]![randomInt(pool[id]!.length)]!.run
    const seats = setup.seats.with(0, {
      ...setup.seats[0]!,
      help: isByTurns(game) ? undefined : HELP_FACTORS[help],
    })
    return { runId: id, results: resultsOf({ standing, setup: { ...setup, seats } }) }
  })
  return { id: 'cup', games, rounds }
}

const shareOf = (holds: () => boolean) => sum(range(CUPS).map(() => percent(holds()))) / CUPS

/** A shared cup counts as half. */
function childWins(pool: Record<string, Round[]>, help: Help): number {
  const shares = range(CUPS).map(() => {
    const winners = tableOf(drawCup(pool, help)).filter(({ place }) => place === 1)
    return percent(winners.some(({ name }) => name === 'Seat 0')) / winners.length
  })
  return sum(shares) / CUPS
}

/** Whether the second could still pass the first. */
function isOpen(cup: Cup): boolean {
  const last = cup.games.length - 1
  const [first, second] = tableOf(cup, last)
  const pointsAt = (place: number) => pointsFor(cup, last, { name: '', isBot: false, score: 0, place })
  return first!.points - second!.points < pointsAt(1) - pointsAt(4)
}

function lengthRows(pool: Record<string, Round[]>, whom: string): Row[] {
  const byGame = (figure: (rounds: Round[]) => number) =>
    Object.fromEntries(Object.entries(pool).map(([id, rounds]) => [id, figure(rounds)]))
  const minutes = byGame(
    (rounds) => sum(rounds.map(({ seconds }) => seconds + SECONDS_BETWEEN_ROUNDS)) / rounds.length / 60,
  )
  console.error(`Minutes of a round for ${whom}:`, minutes)
  const idle = byGame((rounds) => Math.max(...rounds.map(({ idleSeconds }) => idleSeconds)))
  return [
    between(`A whole cup for ${whom}`, sum(Object.values(minutes)), 12, 22, 'min'),
    worstOf(under, `The longest with nothing to do among ${whom}, outside Horse Chess`, idle, 10, 's'),
  ]
}

function twoRows(): Row[] {
  const pool = poolOf([CHILD, CASUAL], ROUNDS.two)
  console.error(`With some help, the child wins ${childWins(pool, 'some').toFixed(1)}% of cups`)
  return [
    ...lengthRows(pool, 'two'),
    under('Cups that the child wins against casual, with no help', childWins(pool, 'none'), 35, '%'),
    between('The same, with lots of help', childWins(pool, 'lots'), 45, 60, '%'),
  ]
}

function fourRows(): Row[] {
  const pool = poolOf([CASUAL, CASUAL, CASUAL, CASUAL], ROUNDS.four)
  const open = shareOf(() => isOpen(drawCup(pool)))
  return [
    ...lengthRows(pool, 'four'),
    atLeast('Cups among four equals that are open before the last round', open, 60, '%'),
  ]
}

export const measure = (): Row[] => rowsOf({ races: raceRows, two: twoRows, four: fourRows })
