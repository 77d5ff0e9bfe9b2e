import type { Direction, SteeringAction } from '#shared/grid/direction.ts'
import { BLOCKED, type TileMap } from '#shared/grid/tile-map.ts'
import { ageTurn, askTurn, clearTurn } from '#shared/grid/turn-buffer.ts'
import { CREWMAN_PACE } from './figures.ts'
import type { Crewman } from './state.ts'
import { advance, beginStep } from './walker.ts'

/** A turn that is held too early carries him on for this many cells, if that takes him to it. */
const EARLY_TURN_CELLS = 2

function opensSoon(map: TileMap, { cell, heading }: Crewman, turn: Direction): boolean {
  let ahead = cell
  for (let count = 0; count < EARLY_TURN_CELLS; count++) {
    ahead = map.neighbour(ahead, heading)
    if (ahead === BLOCKED) return false
    if (map.canGo(ahead, turn)) return true
  }
  return false
}

function chooseStep(map: TileMap, crewman: Crewman, action: SteeringAction): Direction | undefined {
  const { cell, turn } = crewman
  const { wanted } = turn
  if (wanted && map.canGo(cell, wanted)) {
    clearTurn(turn)
    return wanted
  }
  if (action === 'NONE') return undefined
  if (map.canGo(cell, action)) return action
  return crewman.isWalking && opensSoon(map, crewman, action) ? crewman.heading : undefined
}

/** He walks while a direction is held, and a tap is one step. `held` is the last tick's action. */
export function moveCrewman(
  map: TileMap,
  crewman: Crewman,
  action: SteeringAction,
  held: SteeringAction,
): void {
  // Going back to the key that he was running on is no new press, and must not wipe out the turn just tapped.
  if (action !== held && (held === 'NONE' || action !== crewman.heading)) askTurn(crewman.turn, action)

  if (crewman.progress === 0) {
    const heading = chooseStep(map, crewman, action)
    crewman.isWalking = heading !== undefined
    if (!heading) return clearTurn(crewman.turn)
    ageTurn(crewman.turn, 'tile', false)
    beginStep(crewman, heading, CREWMAN_PACE)
  }
  advance(map, crewman)
}
