import { at, range } from '#shared/engine/basics.ts'
import { ARRIVAL, HORSES_EACH, NEST } from '../board.ts'
import { kindOf, legalMoves, turnAfter, type Turn } from '../moves.ts'
import type { Match } from '../options.ts'
import { hasWon } from '../scoring.ts'
import { ALL_ROLLS } from './odds.ts'

// A simpler game that can be solved: only home exists, and by chance a horse appears on the empty arrival.
// It tells what a home is worth: a horse on step 1, say, bars the door for many turns.

const ARRIVALS_PER_TURN = 0.06
const ROUNDS_TO_CONVERGE = 150

const solved: Record<Match, Map<number, number>> = { standard: new Map(), quick: new Map() }

/** The turns that it takes to win, on average, with horses on these places: the arrival and the home steps. */
export function turnsToWin(match: Match, places: readonly number[]): number {
  const key = places.reduce((bits, place) => bits | (1 << (place - ARRIVAL)), 0)
  const turns = solved[match].get(key) ?? solve(match, places)
  solved[match].set(key, turns)
  return turns
}

/** The fewest turns left after at least one more move of this turn; `Infinity` if there is no move. */
function turnsAfterMoving(match: Match, turn: Turn, mayPass: boolean): number {
  const moves = legalMoves(turn).filter((move) => kindOf(move) !== 'leave')
  const outcomes = moves.map((move) => {
    const after = turnAfter(turn, move)
    const places = at(after.places, 0).filter((place) => place !== NEST)
    const goingOn = turnsAfterMoving(match, after, mayPass)
    return mayPass || goingOn === Infinity ? Math.min(goingOn, turnsToWin(match, places)) : goingOn
  })
  return Math.min(...outcomes)
}

function solve(match: Match, places: readonly number[]): number {
  const horses = range(HORSES_EACH).map((horse) => places[horse] ?? NEST)
  if (hasWon(match, horses)) return 0
  // With a horse still on the track, an unwelcome die can be spent there.
  const mayPass = places.length < HORSES_EACH
  const outcomes = ALL_ROLLS.map((unplayed) =>
    turnsAfterMoving(match, { colours: ['blue'], places: [horses], seat: 0, unplayed }, mayPass),
  )
  const chance = mayPass && !places.includes(ARRIVAL) ? ARRIVALS_PER_TURN : 0
  const onArrival = chance > 0 ? turnsToWin(match, [...places, ARRIVAL]) : 0

  // A roll that changes nothing leads back here, so the answer is part of its own sum.
  let turns = 0
  for (let round = 0; round < ROUNDS_TO_CONVERGE; round++) {
    let total = 0
    for (const outcome of outcomes)
      total += outcome === Infinity || (mayPass && turns < outcome) ? turns : outcome
    turns = (1 - chance) * (1 + total / outcomes.length) + chance * onArrival
  }
  return turns
}
