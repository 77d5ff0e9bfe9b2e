import { at } from '#shared/engine/basics.ts'
import { ARRIVAL, NEST, START, isOnTrack, squareOf, squaresBetween, type Position } from '../board.ts'
import type { Turn } from '../moves.ts'
import type { Rules } from '../rules.ts'
import { hasFinished } from '../scoring.ts'
import { turnsToWin } from './home-race.ts'
import { oddsOf } from './odds.ts'

// The weights were fitted to simulated matches against `classic`.

/** A horse on the track is worth these shares of what a horse on the arrival adds to its home. */
const WORTH = { out: 0.08, way: 0.18, leadersWay: 0.37, arrival: 0.19 }
/** In place of `out`, where leaving the nest takes a rare roll and both its dice. */
const WORTH_OUT_BY_PAIR = 0.35
/** The shares of a horse's worth that each danger costs. Its own risk weighs more: it has just moved, and cannot run. */
const COST = { ownRisk: 0.65, rivalsRisk: 0.22, followed: 0.05, behindOwn: 0.11, behindRival: 0.07 }
const LEAST_STAKE = 0.15
/** Turns prospects, from 0 to 1, into the logarithm of the odds of winning. */
const ODDS_SCALE = 18
const RIVALS_WEIGHT = 1.1

interface Runner {
  seat: number
  place: number
  square: number
}

/** The horses on the track, in the order of its squares. */
function runnersOf({ colours, places }: Position): Runner[] {
  const runners: Runner[] = []
  colours.forEach((colour, seat) => {
    for (const place of at(places, seat)) {
      if (isOnTrack(place)) runners.push({ seat, place, square: squareOf(colour, place) })
    }
  })
  return runners.sort((first, second) => first.square - second.square)
}

/** The squares from one horse to the next, if its way leads there. */
function gapBetween(runner: Runner, ahead: Runner): number {
  const gap = squaresBetween(runner.square, ahead.square)
  return gap > 0 && runner.place + gap <= ARRIVAL ? gap : Infinity
}

/** Over one roll of each opponent. Nobody passes, so only the next horse behind can strike, or one from a nest. */
function captureChance({ rules, colours, places }: Turn, runner: Runner, behind: Runner): number {
  const { toReach, toAmbush } = oddsOf(rules)
  let safe = behind.seat === runner.seat ? 1 : 1 - (toReach[gapBetween(behind, runner)] ?? 0)
  const emptyBehind = squaresBetween(behind.square + 1, runner.square)
  colours.forEach((colour, seat) => {
    const pastStart = squaresBetween(squareOf(colour, START), runner.square)
    const isThreat = seat !== runner.seat && pastStart <= emptyBehind && at(places, seat).includes(NEST)
    if (isThreat) safe *= 1 - (toAmbush[pastStart] ?? 0)
  })
  return 1 - safe
}

/** By seat, how many horses on the arrival its horses on the track are as good as. */
function trackWorths(turn: Turn): number[] {
  const { longestMove } = oddsOf(turn.rules)
  const out = turn.rules.leave === 'pair' ? WORTH_OUT_BY_PAIR : WORTH.out
  const worths = turn.places.map(() => 0)
  const runners = runnersOf(turn)
  runners.forEach((runner, index) => {
    const { seat, place } = runner
    const behind = runners.at(index - 1) ?? runner
    const ahead = at(runners, (index + 1) % runners.length)
    const way = (place / ARRIVAL) ** 2
    const isLeader = !at(turn.places, seat).some((other) => other > place && isOnTrack(other))
    const worth =
      out + way * (WORTH.way + (isLeader ? WORTH.leadersWay : 0)) + (place === ARRIVAL ? WORTH.arrival : 0)

    const crowding = Math.max(0, longestMove + 1 - gapBetween(runner, ahead)) / longestMove
    const cost =
      captureChance(turn, runner, behind) * (seat === turn.seat ? COST.ownRisk : COST.rivalsRisk) +
      crowding * (ahead.seat === seat ? COST.behindOwn : COST.behindRival) +
      (behind.seat !== seat && gapBetween(behind, runner) < Infinity ? COST.followed : 0)
    worths[seat] = at(worths, seat) + worth - cost * (LEAST_STAKE + way)
  })
  return worths
}

/** From 0 with an empty home to 1 with a full one. Each turn saved counts for more as the end nears. */
function prospects(rules: Rules, places: readonly number[], turnsFromEmpty: number): number {
  return 1 - Math.sqrt(turnsToWin(rules, places) / turnsFromEmpty)
}

/** How well a player stands at the end of its own turn. The rival that leads weighs most. */
export function evaluate(turn: Turn): number {
  const { rules, seat: mover } = turn
  const turnsFromEmpty = turnsToWin(rules, [])
  const strengths = trackWorths(turn).map((trackWorth, seat) => {
    const home = at(turn.places, seat).filter((place) => place > ARRIVAL)
    // One who has finished is nobody's rival for the next place.
    if (hasFinished(rules, home)) return -Infinity
    const now = prospects(rules, home, turnsFromEmpty)
    const gain = trackWorth === 0 ? 0 : prospects(rules, [...home, ARRIVAL], turnsFromEmpty) - now
    return ODDS_SCALE * (now + trackWorth * gain)
  })
  const rivalsOdds = strengths.reduce(
    (sum, strength, seat) => (seat === mover ? sum : sum + Math.exp(strength)),
    0,
  )
  return at(strengths, mover) - RIVALS_WEIGHT * Math.log(rivalsOdds)
}
