// Turns a tournament's rounds into its table.
import { at } from '#shared/engine/basics.ts'
import type { Round, Showing } from './job.ts'
import { ratingsOf } from './ratings.ts'

export type Outcome = 'wins' | 'draws' | 'losses'

/** One round between two entrants. */
export interface Match {
  /** Their indexes. The first has the first seat. */
  pair: [number, number]
  /** By seat, the entrant that played it. */
  owners: number[]
  round: Round
}

/** A match as one of its entrants saw it. */
export interface Bout {
  rival: number
  outcome: Outcome
  /** Of its seats, one that failed, or else the first. */
  showing: Showing
  seat: number
  round: Round
}

export interface Placing extends Record<Outcome, number> {
  index: number
  bot: string
  rank: number
  rating: number
  /** One standard deviation. */
  uncertainty: number
  /** Those of the losses in which it failed. */
  forfeits: number
  bouts: Bout[]
}

/** Whoever fails loses, though both may. A match that is cut short is a draw. */
function boutOf({ pair, owners, round }: Match, index: number): Bout {
  const seatsOf = (entrant: number): Showing[] => round.seats.filter((_, seat) => owners[seat] === entrant)
  const rival = pair[0] === index ? pair[1] : pair[0]
  const [own, rivals] = [seatsOf(index), seatsOf(rival)]
  const showing = own.find(({ hasForfeited }) => hasForfeited) ?? at(own, 0)
  const hasWon = own.some((each) => each.hasWon) || rivals.some((each) => each.hasForfeited)
  const isBeaten = rivals.some((each) => each.hasWon)
  const outcome = showing.hasForfeited ? 'losses' : hasWon === isBeaten ? 'draws' : hasWon ? 'wins' : 'losses'
  return { rival, outcome, showing, seat: round.seats.indexOf(showing), round }
}

export function countOf(bouts: readonly Bout[], wanted: Outcome): number {
  return bouts.filter(({ outcome }) => outcome === wanted).length
}

/** Best first. */
export function standingsOf(names: readonly string[], matches: readonly Match[]): Placing[] {
  const meetings = matches.map((match) => ({
    pair: match.pair,
    winner: match.pair.find((index) => boutOf(match, index).outcome === 'wins'),
  }))
  const ratings = ratingsOf(names.length, meetings)
  const rounded = (value: number): number => Math.round(value * 100) / 100
  return names
    .map((bot, index) => {
      const bouts = matches.filter(({ pair }) => pair.includes(index)).map((match) => boutOf(match, index))
      return {
        index,
        bot,
        rating: rounded(at(ratings, index).mu),
        uncertainty: rounded(at(ratings, index).sigma),
        wins: countOf(bouts, 'wins'),
        draws: countOf(bouts, 'draws'),
        losses: countOf(bouts, 'losses'),
        forfeits: bouts.filter(({ showing }) => showing.hasForfeited).length,
        bouts,
      }
    })
    .sort((first, second) => second.rating - first.rating)
    .map((placing, _, all) => ({
      ...placing,
      rank: 1 + all.findIndex(({ rating }) => rating === placing.rating),
    }))
}
