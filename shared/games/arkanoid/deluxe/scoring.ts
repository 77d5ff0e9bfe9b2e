import { TUNINGS } from './difficulties.ts'
import { TICKS_PER_SECOND } from './field.ts'
import type { Emit, State } from './state.ts'

const MAX_LIVES = 6
export const MAX_MULTIPLIER = 10
export const CAPSULE_POINTS = 100
export const GUARDIAN_POINTS = 100
const FLAWLESS_POINTS = 1000
const HIT_POINTS = 10
const LEVEL_POINTS = 500
const SPARE_LIFE_POINTS = 5000
const LIFE_POINTS = 10_000

/** Extra balls come at 10,000, 30,000, 60,000 and so on. */
export function scoreForLife(number: number): number {
  return (LIFE_POINTS * number * (number + 1)) / 2
}

export function addLife(state: State, emit: Emit): void {
  if (state.lives >= MAX_LIVES) return
  state.lives++
  emit({ type: 'life-earned' })
}

export function addPoints(state: State, points: number, emit: Emit): void {
  state.score += points
  while (state.score >= scoreForLife(state.livesEarned + 1)) {
    state.livesEarned++
    addLife(state, emit)
  }
}

/** Adds a hit on a brick to the combo, and gives its worth. */
export function countHit(state: State): number {
  state.bestCombo = Math.max(state.bestCombo, ++state.combo)
  return HIT_POINTS * Math.min(state.combo, MAX_MULTIPLIER)
}

export function pointsForSpeed({ difficulty, quickTicks = 0 }: State): number {
  return TUNINGS[difficulty].pointsPerSecond * Math.ceil(quickTicks / TICKS_PER_SECOND)
}

export function pointsForLevel(state: State): number {
  return LEVEL_POINTS * state.world + (state.isFlawless ? FLAWLESS_POINTS : 0) + pointsForSpeed(state)
}

export function pointsForWinning({ lives }: State): number {
  return SPARE_LIFE_POINTS * (lives - 1)
}
