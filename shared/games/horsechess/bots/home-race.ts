import { at } from '#shared/engine/basics.ts'
import { ARRIVAL, NEST } from '../board.ts'
import { horsesOf, kindOf, legalMoves, turnAfter, type Turn } from '../moves.ts'
import type { Rules } from '../rules.ts'
import { hasFinished } from '../scoring.ts'
import { cachedByRules, oddsOf } from './odds.ts'

// A simpler game that can be solved: only home exists, and by chance a horse appears on the empty arrival.
// It tells what a home is worth: a horse on step 1, say, bars the door for many turns.

const ARRIVALS_PER_TURN = 0.06
const ROUNDS_TO_CONVERGE = 150

const solvedOf = cachedByRules(() => new Map<number, number>())

/** The turns that it takes to win, on average, with horses on these places: the arrival and the home steps. */
export function turnsToWin(rules: Rules, places: readonly number[]): number {
  const key = places.reduce((bits, place) => bits | (1 << (place - ARRIVAL)), 0)
  const solved = solvedOf(rules)
  let turns = solved.get(key)
  if (turns === undefined) solved.set(key, (turns = solve(rules, places)))
  return turns
}

/** The fewest turns left after at least one more move of this turn; `Infinity` if there is no move. */
function turnsAfterMoving(turn: Turn, mayPass: boolean): number {
  const moves = legalMoves(turn).filter((move) => kindOf(move) !== 'leave')
  const outcomes = moves.map((move) => {
    const after = turnAfter(turn, move)
    const places = at(after.places, 0).filter((place) => place !== NEST)
    const goingOn = turnsAfterMoving(after, mayPass)
    return mayPass || goingOn === Infinity ? Math.min(goingOn, turnsToWin(turn.rules, places)) : goingOn
  })
  return Math.min(...outcomes)
}

function solve(rules: Rules, places: readonly number[]): number {
  const horses = horsesOf({ rules }).map((horse) => places[horse] ?? NEST)
  if (hasFinished(rules, horses)) return 0
  // With a horse still on the track, an unwelcome die can be spent there.
  const mayPass = places.length < rules.horses
  const outcomes = oddsOf(rules).rolls.map((unplayed) =>
    turnsAfterMoving({ rules, colours: ['blue'], places: [horses], seat: 0, unplayed }, mayPass),
  )
  const chance = mayPass && !places.includes(ARRIVAL) ? ARRIVALS_PER_TURN : 0
  const onArrival = chance > 0 ? turnsToWin(rules, [...places, ARRIVAL]) : 0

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
