import { at } from '#shared/engine/basics.ts'
import { OPPOSITE, type Direction } from '#shared/grid/direction.ts'
import { release } from './ghost-modes.ts'
import type { House } from './layout.ts'
import { levelRules } from './levels.ts'
import type { Ghost, State } from './state.ts'

/** By ghost. These replace the level's own limits once Pac-Man has died on it. */
const RELEASE_DOTS_AFTER_DEATH = [0, 7, 17, 32]

const isWaiting = (ghost: Ghost): boolean => ghost.mode === 'house'

export function countDot(state: State): void {
  state.ticksWithoutDot = 0
  const next = state.ghosts.find(isWaiting)
  if (state.dotsSinceDeath !== null) state.dotsSinceDeath++
  else if (next) next.dotsCounted++
}

/** Lets the first waiting ghost out, if enough dots are eaten or none has been for too long. */
export function tickHouse(state: State): void {
  const index = state.ghosts.findIndex(isWaiting)
  if (index < 0) return
  const ghost = at(state.ghosts, index)
  const { releaseDots, patienceTicks } = levelRules(state.level)
  const hasDots =
    state.dotsSinceDeath === null
      ? ghost.dotsCounted >= at(releaseDots, index)
      : state.dotsSinceDeath >= at(RELEASE_DOTS_AFTER_DEATH, index)
  const isImpatient = ++state.ticksWithoutDot >= patienceTicks
  if (isImpatient) state.ticksWithoutDot = 0
  if (hasDots || isImpatient) release(ghost)
}

export function bobbingDirection({ centre, bob }: House, ghost: Ghost): Direction {
  const isAtEnd = ghost.y === centre.y + (ghost.direction === 'UP' ? -bob : bob)
  return isAtEnd ? OPPOSITE[ghost.direction] : ghost.direction
}

/** To the middle row, along it to the door, and up. */
export function leavingDirection({ centre, doorstep }: House, ghost: Ghost): Direction {
  if (ghost.x === doorstep.x) return 'UP'
  if (ghost.y !== centre.y) return ghost.y < centre.y ? 'DOWN' : 'UP'
  return ghost.x < doorstep.x ? 'RIGHT' : 'LEFT'
}

/** On the line from the doorstep down to the middle of the house. */
export function isInDoorway({ centre, doorstep }: House, ghost: Ghost): boolean {
  return ghost.x === doorstep.x && ghost.y >= doorstep.y && ghost.y <= centre.y
}

/** For the modes that count no dots: a ghost leaves every so often, from the start of a round. */
export function releaseInTurn({ ghosts, phaseTicks }: State, everyTicks: number): void {
  const next = ghosts.find(isWaiting)
  if (next && phaseTicks % everyTicks === 0) release(next)
}
