import type { Point } from '#shared/engine/basics.ts'
import { scene, tilePair } from '../scene.ts'
import { fruitPlace } from './carving.ts'
import { ladderPoints, paceRules } from './pace.ts'
import { SPRINT_TICKS, type SprintState } from './state.ts'

export function fruitPlaces({ sprint }: SprintState): Point[] {
  return sprint.halves.flatMap(({ status }, side) => (status === 'cleared' ? [fruitPlace(side)] : []))
}

export function nextRung(state: SprintState): number {
  return ladderPoints(state.frightTicks > 0 ? state.ghostsEatenInFright : 0)
}

export function sprintScene(state: SprintState): object {
  const { pace, streak, ticks } = state.sprint
  const fruits = fruitPlaces(state).map((place) => ({ name: paceRules(pace).fruit, tile: tilePair(place) }))
  return {
    ...scene(state),
    fruit: fruits[0] ?? null,
    fruits,
    pace,
    streak,
    ghost_points: nextRung(state),
    frames_left: SPRINT_TICKS - ticks,
  }
}
