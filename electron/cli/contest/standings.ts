// Turns a tournament's rounds into its table.
import { at } from '#shared/engine/basics.ts'
import type { Round, Showing } from './job.ts'
import type { Credit } from './marks.ts'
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

export interface Placing extends Credit, Record<Outcome, number> {
  index: number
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

export const hasPlayed = ({ bouts }: { bouts: readonly Bout[] }): boolean => bouts.length > 0

/** Best first, and last those who never played. */
export function standingsOf(credits: readonly Credit[], matches: readonly Match[]): Placing[] {
  const meetings = matches.map((match) => ({
    pair: match.pair,
    winner: match.pair.find((index) => boutOf(match, index).outcome === 'wins'),
  }))
  const ratings = ratingsOf(credits.length, meetings)
  const rounded = (value: number): number => Math.round(value * 100) / 100
  return credits
    .map((credit, index) => {
      const bouts = matches.filter(({ pair }) => pair.includes(index)).map((match) => boutOf(match, index))
      return {
        ...credit,
        index,
        rating: rounded(at(ratings, index).mu),
        uncertainty: rounded(at(ratings, index).sigma),
        wins: countOf(bouts, 'wins'),
        draws: countOf(bouts, 'draws'),
        losses: countOf(bouts, 'losses'),
        forfeits: bouts.filter(({ showing }) => showing.hasForfeited).length,
        bouts,
      }
    })
    .sort(
      (first, second) => Number(hasPlayed(second)) - Number(hasPlayed(first)) || second.rating - first.rating,
    )
    .map((placing, _, all) => ({
      ...placing,
      rank: 1 + all.findIndex(({ rating }) => rating === placing.rating),
    }))
}
