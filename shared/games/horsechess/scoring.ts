import { at } from '#shared/engine/basics.ts'
import { homeStepOf } from './board.ts'
import type { Match } from './options.ts'
import type { Event } from './state.ts'

export const CAPTURE_POINTS = 2

const LOWEST_WINNING_STEP = 3
const QUICK_HORSES = 2

/** Entering on step N gives N, and each climb 1. */
export function pointsFor({ from, to }: { from: number; to: number }): number {
  return homeStepOf(to) - homeStepOf(from)
}

export function addPoints(scores: number[], event: Event): void {
  const add = (seat: number, points: number): void => {
    scores[seat] = at(scores, seat) + points
  }
  if (event.type === 'moved') add(event.seat, pointsFor(event))
  if (event.type === 'captured') {
    add(event.seat, CAPTURE_POINTS)
    add(event.victim.seat, -CAPTURE_POINTS)
  }
}

/** How many of a player's horses are where the match wants them, and how many it wants. */
export function goalOf(match: Match, places: readonly number[]): { reached: number; needed: number } {
  const lowestStep = match === 'quick' ? 1 : LOWEST_WINNING_STEP
  return {
    reached: places.filter((place) => homeStepOf(place) >= lowestStep).length,
    needed: match === 'quick' ? QUICK_HORSES : places.length,
  }
}

export function hasWon(match: Match, places: readonly number[]): boolean {
  const { reached, needed } = goalOf(match, places)
  return reached >= needed
}

/** More than one on a tie. */
export function topScorers(scores: readonly number[]): number[] {
  const best = Math.max(...scores)
  return scores.flatMap((score, seat) => (score === best ? [seat] : []))
}
