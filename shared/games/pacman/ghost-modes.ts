// The ghosts' state machine. Each function here is one of its arrows.
//
//   house ──release──▶ leaving ──comeOut──▶ scatter ◀──tickModes──▶ chase
//                         ▲                     │ frighten   ▲ calmDown
//                      revive                   ▼            │
//                         └────── eaten ◀──devour── frightened
import type { Ghost, GhostMode, State } from './state.ts'

const WARNING_TICKS = 120

function waveMode(state: State): GhostMode {
  return state.wave % 2 === 0 ? 'scatter' : 'chase'
}

export function isRoaming({ mode }: Ghost): boolean {
  return mode === 'scatter' || mode === 'chase' || mode === 'frightened'
}

export function isFrightEnding(state: State): boolean {
  return state.frightTicks > 0 && state.frightTicks <= WARNING_TICKS
}

export function release(ghost: Ghost): void {
  ghost.mode = 'leaving'
}

export function comeOut(state: State, ghost: Ghost): void {
  ghost.mode = ghost.isBlue ? 'frightened' : waveMode(state)
  ghost.direction = 'LEFT'
}

/** Runs the fright's clock, or else that of scatter and chase. A wave with no length lasts for good. */
export function tickModes(state: State, waveLength: number | undefined): void {
  if (state.frightTicks > 0) {
    if (--state.frightTicks === 0) calmDown(state)
    return
  }
  if (++state.waveTicks !== waveLength) return
  state.wave++
  state.waveTicks = 0
  for (const ghost of state.ghosts.filter(isRoaming)) {
    ghost.mode = waveMode(state)
    ghost.mustReverse = true
  }
}

/** With no time to it, an energizer still turns the ghosts round. */
export function frighten(state: State, ticks: number): void {
  state.frightTicks = ticks
  state.ghostsEatenInFright = 0
  for (const ghost of state.ghosts) {
    if (isRoaming(ghost)) ghost.mustReverse = true
    if (ticks === 0 || ghost.mode === 'eaten') continue
    ghost.isBlue = true
    if (isRoaming(ghost)) ghost.mode = 'frightened'
  }
}

function calmDown(state: State): void {
  for (const ghost of state.ghosts) {
    ghost.isBlue = false
    if (ghost.mode === 'frightened') ghost.mode = waveMode(state)
  }
}

export function devour(ghost: Ghost): void {
  ghost.mode = 'eaten'
  ghost.isBlue = false
  ghost.mustReverse = false
}

export function revive(ghost: Ghost): void {
  ghost.mode = 'leaving'
}
