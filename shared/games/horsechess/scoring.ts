import { at, sum } from '#shared/engine/basics.ts'
import { HOME_STEPS, homeStepOf } from './board.ts'
import type { Rules } from './rules.ts'
import type { Event, State } from './state.ts'

export const CAPTURE_POINTS = 2

const QUICK_HORSES = 2

/** Entering on step N gives N, and each climb 1. */
export function pointsFor({ from, to }: { from: number; to: number }): number {
  return homeStepOf(to) - homeStepOf(from)
}

function add(scores: number[], seat: number, points: number): void {
  scores[seat] = at(scores, seat) + points
}

export function addPoints(scores: number[], event: Event): void {
  if (event.type === 'moved') add(scores, event.seat, pointsFor(event))
  if (event.type === 'captured') {
    add(scores, event.seat, CAPTURE_POINTS)
    add(scores, event.victim.seat, -CAPTURE_POINTS)
  }
}

/** How many horses a player needs in home, and the lowest step that counts. */
export function goalOf({ goal, horses }: Rules): { needed: number; lowestStep: number } {
  return goal === 'two'
    ? { needed: Math.min(QUICK_HORSES, horses), lowestStep: 1 }
    : { needed: horses, lowestStep: HOME_STEPS + 1 - horses }
}

export function horsesInGoal(rules: Rules, places: readonly number[]): number {
  const { lowestStep } = goalOf(rules)
  return places.filter((place) => homeStepOf(place) >= lowestStep).length
}

export function hasFinished(rules: Rules, places: readonly number[]): boolean {
  return horsesInGoal(rules, places) >= goalOf(rules).needed
}

/**
 * Each seat's place in the results, from 1. Those that have not finished follow by their horses in the goal,
 * then by how far all their horses have come. Equals share a place.
 */
export function ranksOf({ rules, places, finishers }: State): number[] {
  const lead = (first: readonly number[], second: readonly number[]): number =>
    horsesInGoal(rules, first) - horsesInGoal(rules, second) || sum(first) - sum(second)
  const racing = places.filter((_, seat) => !finishers.includes(seat))
  return places.map((own, seat) =>
    finishers.includes(seat)
      ? finishers.indexOf(seat) + 1
      : finishers.length + 1 + racing.filter((other) => lead(other, own) > 0).length,
  )
}

/** More than one on a tie. */
export function topScorers(scores: readonly number[]): number[] {
  const best = Math.max(...scores)
  return scores.flatMap((score, seat) => (score === best ? [seat] : []))
}
