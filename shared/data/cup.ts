// The cup is an evening of short rounds, one of each game. Only the rounds' results are stored, and all else follows.
import { z } from 'zod'
import { at, maxBy, minBy, sum } from '#shared/engine/basics.ts'
import { optionsFor, winnersOf, withSeatCount, type Game } from '#shared/engine/game.ts'
import { canRace, withHelp } from '#shared/engine/race.ts'
import { deriveSeed } from '#shared/engine/random.ts'
import type { Run } from '#shared/engine/run.ts'
import { isPerson, MAX_SEATS } from '#shared/engine/seat.ts'
import { isSameName, nameKey } from './names.ts'
import { idSchema } from './scores.ts'

/** By place. */
const POINTS = [4, 3, 2, 1]

const resultSchema = z.object({
  name: z.string().max(200),
  isBot: z.boolean(),
  /** From 1. A tie shares the place. */
  place: z.int().min(1).max(MAX_SEATS),
  /** With the player's help, which is the factor in it. */
  score: z.number(),
  help: z.number().optional(),
  /** A bot played the seat for a while. */
  hadStandIn: z.boolean().optional(),
})

export const cupSchema = z.object({
  id: idSchema,
  /** The ids of its games, in the order of their rounds. */
  games: z.array(idSchema).min(1).max(50),
  /** Those that have been played. */
  rounds: z.array(z.object({ runId: idSchema, results: z.array(resultSchema).max(MAX_SEATS) })).max(50),
})

export type Cup = z.infer<typeof cupSchema>
export type Result = z.infer<typeof resultSchema>

/** The options of a game's round for so many. A solo mode is raced. */
export function roundOptions(game: Game, count: number): unknown {
  const [mode, changes] = game.cupRound
  const options = optionsFor(game, mode, changes)
  if (!canRace(mode, options)) return game.schemas.options.parse(withSeatCount(game, options, count))
  return optionsFor(game, mode, { ...mode.raceStart, ...changes, race: count })
}

/** Dice decide too much of a turn-based game for help to mean anything, or for it to count double. */
export function isByTurns(game: Game): boolean {
  return game.cupRound[0].pace(optionsFor(game, ...game.cupRound)) === 'turn-based'
}

/** In an order that the seed decides. A turn-based game never comes last, unless nothing else is left. */
export function drawGames(games: readonly Game[], seed: number): string[] {
  const drawn = games
    .map((game, index) => ({ game, lot: deriveSeed(seed, index) }))
    .sort((first, second) => first.lot - second.lot)
    .map(({ game }) => game)
  const last = drawn.findLast((game) => !isByTurns(game))
  return [...drawn.filter((game) => game !== last), ...(last ? [last] : [])].map(({ id }) => id)
}

export function isOver({ games, rounds }: Cup): boolean {
  return rounds.length >= games.length
}

/** Somebody's points go with their new name. */
export function withRenamed(cup: Cup, name: string, to: string): Cup {
  const renamed = (each: Result): Result =>
    !each.isBot && isSameName(each.name, name) ? { ...each, name: to } : each
  return { ...cup, rounds: cup.rounds.map((round) => ({ ...round, results: round.results.map(renamed) })) }
}

function roundsOf({ rounds }: Cup, { name }: { name: string }): number[] {
  return rounds.flatMap(({ results }, round) =>
    results.some((each) => !each.isBot && isSameName(each.name, name)) ? round : [],
  )
}

/** Who sits down to the next round: those who have played fewest, and among them those who have waited longest. */
export function nextInLine<Person extends { name: string }>(cup: Cup, people: readonly Person[]): Person[] {
  const played = (person: Person): number[] => roundsOf(cup, person)
  return people.toSorted(
    (a, b) => played(a).length - played(b).length || (played(a).at(-1) ?? -1) - (played(b).at(-1) ?? -1),
  )
}

/** How many the next round seats. Points add up, so seats stay empty where that lets all play equally often. */
export function seatsInRound(cup: Cup, people: readonly { name: string }[]): number {
  if (people.length <= MAX_SEATS) return MAX_SEATS
  const left = cup.games.length - cup.rounds.length
  const played = people.map((person) => roundsOf(cup, person).length)
  const share = Math.floor((sum(played) + MAX_SEATS * left) / people.length)
  const owed = played.map((count) => share - count)
  const canBeEqual = owed.every((count) => count >= 0 && count <= left) && sum(owed) >= 2 * left
  return canBeEqual ? Math.floor(sum(owed) / left) : MAX_SEATS
}

/**
 * The places in a round that is over. With no help at the table, the game's own winner is first whatever the scores.
 * The seats in which a bot stood in come after all others.
 */
export function resultsOf(
  { standing, setup: { seats } }: Pick<Run, 'standing' | 'setup'>,
  standIns: readonly number[] = [],
): Result[] {
  const helped = withHelp(standing, seats)
  const isWinner = (seat: number): number => Number(winnersOf(helped).includes(seat))
  const isOwnWork = (seat: number): number => Number(!standIns.includes(seat))
  const isAbove = (other: number, seat: number): boolean =>
    (isOwnWork(other) - isOwnWork(seat) ||
      isWinner(other) - isWinner(seat) ||
      at(helped.scores, other) - at(helped.scores, seat)) > 0
  return seats.map((each, seat) => ({
    name: each.name,
    isBot: !isPerson(each),
    place: 1 + seats.filter((_, other) => isAbove(other, seat)).length,
    score: at(helped.scores, seat),
    help: each.help,
    hadStandIn: standIns.includes(seat) || undefined,
  }))
}

/** The last round counts double. */
export function pointsFor({ games }: Cup, round: number, { place }: Result): number {
  return at(POINTS, place - 1) * (round === games.length - 1 && round > 0 ? 2 : 1)
}

export interface Entrant {
  name: string
  isBot: boolean
  points: number
  place: number
  /** By round. Undefined where they sat out. */
  results: (Result | undefined)[]
}

/** The standings after so many rounds, best first. */
export function tableOf(cup: Cup, roundCount = cup.rounds.length): Entrant[] {
  const keyOf = ({ name, isBot }: Result): string => (isBot ? '' : nameKey(name))
  const everybody = new Map(
    cup.rounds.flatMap(({ results }) => results.map((each) => [keyOf(each), each] as const)),
  )
  const entrants = [...everybody].map(([key, { name, isBot }]) => {
    const results = cup.rounds
      .slice(0, roundCount)
      .map((round) => round.results.find((each) => keyOf(each) === key))
    return {
      name,
      isBot,
      results,
      points: sum(results.map((each, round) => (each ? pointsFor(cup, round, each) : 0))),
    }
  })
  return entrants
    .map((each) => ({ ...each, place: 1 + entrants.filter(({ points }) => points > each.points).length }))
    .sort((first, second) => first.place - second.place)
}

/** Something good that really happened. `round` counts from 0. */
export type Praise =
  | { kind: 'sweep' | 'steady' }
  | { kind: 'wins' | 'climb'; count: number }
  | { kind: 'win' | 'close' | 'fought'; round: number }
  | { kind: 'second' | 'third'; round: number }

/** A score within this share of the winner's was close. */
const CLOSE = 0.85

function praisesOf(cup: Cup, { name, isBot, results, place }: Entrant): Praise[] {
  const played = results.flatMap((result, round) => (result ? { ...result, round } : []))
  const all = (round: number): Result[] => at(cup.rounds, round).results
  const share = ({ score, round }: (typeof played)[number]): number =>
    score / Math.max(1, ...all(round).map((each) => each.score))
  const wins = played.filter((each) => each.place === 1)
  const lost = played.filter((each) => each.place > 1)
  const placesSoFar = played.map(
    ({ round }) =>
      tableOf(cup, round + 1).find((each) => each.name === name && each.isBot === isBot)?.place ?? place,
  )
  const climb = Math.max(...placesSoFar) - place
  const best = minBy(played, (each) => each.place - share(each) / 2)
  const closest = lost.length > 0 ? maxBy(lost, share) : undefined
  const isNeverLast = played.every((each) => all(each.round).some((other) => other.place > each.place))
  const praises: (Praise | false | undefined)[] = [
    lost.length === 0 && wins.length > 1 && { kind: 'sweep' },
    climb > 1 && { kind: 'climb', count: climb },
    wins.length > 1 && { kind: 'wins', count: wins.length },
    ...wins.map(({ round }): Praise => ({ kind: 'win', round })),
    played.length > 2 && isNeverLast && { kind: 'steady' },
    closest && share(closest) >= CLOSE && share(closest) <= 1 && { kind: 'close', round: closest.round },
    best.place === 2 && all(best.round).length > 2 && { kind: 'second', round: best.round },
    best.place === 3 && all(best.round).length > 3 && { kind: 'third', round: best.round },
    { kind: 'fought', round: best.round },
  ]
  return praises.flatMap((praise) => praise || [])
}

/** A line for each in the standings, in their order. No two get the same one, as far as the evening allows. */
export function praiseAll(cup: Cup): Praise[] {
  const given: string[] = []
  return tableOf(cup).map((entrant) => {
    const own = praisesOf(cup, entrant)
    const praise = own.find((each) => !given.includes(JSON.stringify(each))) ?? at(own, 0)
    given.push(JSON.stringify(praise))
    return praise
  })
}
