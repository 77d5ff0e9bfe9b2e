import { at, range } from '#shared/engine/basics.ts'
import {
  ARRIVAL,
  DIE_FACES,
  NEST,
  START,
  TRACK_SQUARES,
  homeStepOf,
  isOnTrack,
  squareOf,
  type Position,
} from '../board.ts'
import type { Match } from '../options.ts'

// Worth is counted in squares of track.
export const W = {
  out: 22,
  curve: 0.3,
  arrival: 12,
  home: 45,
  lowStep: 14,
  jam: 10,
  rival: 0.4,
  risk: 1,
  theirRisk: 0.6,
  onStart: 4,
  blocked: 1,
  lead: 0.002,
}

const ROLLS = DIE_FACES * DIE_FACES
const LONGEST_MOVE = 2 * DIE_FACES

function shareOfRolls(isHit: (first: number, second: number) => boolean): number {
  return range(ROLLS).filter((roll) => isHit(1 + (roll % 6), 1 + Math.floor(roll / 6))).length / ROLLS
}

/** By distance, the chance that one roll covers it with a die or the sum. */
const HIT = range(LONGEST_MOVE + 1).map((gap) =>
  shareOfRolls((a, b) => a === gap || b === gap || a + b === gap),
)
/** The same for a horse that must first leave its nest, by distance from its start square. */
const HIT_FROM_NEST = range(DIE_FACES + 1).map((gap) =>
  shareOfRolls((a, b) => (a === 6 && (gap === 0 || b === gap)) || (b === 6 && (gap === 0 || a === gap))),
)

interface Runner {
  seat: number
  place: number
  square: number
}

function trackWorth(place: number): number {
  return W.out + place + (W.curve * place * place) / ARRIVAL + (place === ARRIVAL ? W.arrival : 0)
}

function homeWorth(places: readonly number[], match: Match): number {
  const steps = places
    .map(homeStepOf)
    .filter((step) => step > 0)
    .sort((a, b) => b - a)
  let worth = 0
  steps.forEach((step, rank) => {
    const climbsLeft = match === 'quick' ? 0 : DIE_FACES - rank - step
    worth += trackWorth(ARRIVAL) + W.home - climbsLeft * W.lowStep
  })
  const lowest = steps.at(-1)
  if (lowest !== undefined && steps.length < 4) worth -= W.jam * (DIE_FACES + 1 - steps.length - lowest)
  return worth
}

function captureChance(position: Position, runner: Runner, behind: Runner): number {
  const gap = (runner.square - behind.square + TRACK_SQUARES) % TRACK_SQUARES || TRACK_SQUARES
  let safe = 1
  if (behind.seat !== runner.seat && gap <= LONGEST_MOVE && behind.place + gap <= ARRIVAL)
    safe -= at(HIT, gap)
  position.colours.forEach((colour, seat) => {
    const past = (runner.square - squareOf(colour, START) + TRACK_SQUARES) % TRACK_SQUARES
    const isOpen = past < gap || (past === gap && behind.seat !== seat)
    if (seat !== runner.seat && past <= DIE_FACES && isOpen && at(position.places, seat).includes(NEST))
      safe *= 1 - at(HIT_FROM_NEST, past)
  })
  return 1 - safe
}

export function evaluate(position: Position, seat: number, match: Match): number {
  const worths = position.places.map((places) => homeWorth(places, match))
  const runners: Runner[] = []
  position.places.forEach((places, owner) => {
    for (const place of places)
      if (isOnTrack(place))
        runners.push({ seat: owner, place, square: squareOf(at(position.colours, owner), place) })
  })
  runners.sort((a, b) => a.square - b.square)
  runners.forEach((runner, index) => {
    const behind = at(runners, (index + runners.length - 1) % runners.length)
    const ahead = at(runners, (index + 1) % runners.length)
    const risk = captureChance(position, runner, behind) * (runner.seat === seat ? W.risk : W.theirRisk)
    let worth = trackWorth(runner.place) * (1 - risk)
    if (runner.place === START && at(position.places, runner.seat).includes(NEST)) worth -= W.onStart
    const room = (ahead.square - runner.square + TRACK_SQUARES) % TRACK_SQUARES || TRACK_SQUARES
    if (ahead.seat === runner.seat && room < 7) worth -= W.blocked * (7 - room)
    worths[runner.seat] = at(worths, runner.seat) + worth
  })
  const own = at(worths, seat)
  return worths.reduce(
    (sum, worth, other) =>
      other === seat
        ? sum
        : sum - ((W.rival * 3) / (worths.length - 1)) * worth * (1 + W.lead * (worth - 200)),
    own,
  )
}
