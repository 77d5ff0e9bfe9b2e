import { at } from '#shared/engine/basics.ts'
import { pick } from '#shared/engine/random.ts'
import { OPPOSITE, type Direction } from '#shared/grid/direction.ts'
import { downhill } from '#shared/grid/distances.ts'
import type { TileMap } from '#shared/grid/tile-map.ts'
import { hasTile } from '#shared/grid/tile-set.ts'
import { advance, offCentre, takePixels, tileOf } from './actor.ts'
import { elroyStage } from './elroy.ts'
import { comeOut, revive } from './ghost-modes.ts'
import { bobbingDirection, isInDoorway, leavingDirection } from './house.ts'
import { scaledGhostSpeed } from './labyrinth.ts'
import type { Layout } from './layout.ts'
import type { Speeds } from './levels.ts'
import type { Emit, Ghost, State } from './state.ts'
import { exitTowards, targetOf } from './targets.ts'

/** Half a pixel a tick, and two pixels a tick. */
const HOUSE_SPEED = 40
const EYES_SPEED = 160

export function speedOf(state: State, layout: Layout, ghost: Ghost, speeds: Speeds): number {
  if (ghost.mode === 'eaten') return EYES_SPEED
  if (ghost.mode === 'house' || ghost.mode === 'leaving') return HOUSE_SPEED
  if (hasTile(layout.tunnels, tileOf(layout.map, ghost))) return speeds.tunnel
  if (ghost.mode === 'frightened') return speeds.frightened
  const stage = elroyStage(state, layout, ghost)
  return scaledGhostSpeed(state, stage === 0 ? speeds.ghost : at(speeds.elroy, stage - 1))
}

/** Moves each ghost, once Pac-Man has moved. Gives those that now share his tile, or have swapped tiles with him. */
export function moveGhosts(
  state: State,
  map: TileMap,
  pacManFrom: number,
  move: (ghost: Ghost) => void,
): Ghost[] {
  const pacManTile = tileOf(map, state.pacMan)
  const met: Ghost[] = []
  for (const ghost of state.ghosts) {
    const from = tileOf(map, ghost)
    move(ghost)
    const tile = tileOf(map, ghost)
    const haveSwapped = tile === pacManFrom && from === pacManTile
    if (ghost.mode !== 'eaten' && (tile === pacManTile || haveSwapped)) met.push(ghost)
  }
  return met
}

export function moveGhost(state: State, layout: Layout, ghost: Ghost, speeds: Speeds, emit: Emit): void {
  for (let pixels = takePixels(ghost, speedOf(state, layout, ghost, speeds)); pixels > 0; pixels--) {
    moveOnePixel(state, layout, ghost, emit)
  }
}

function moveOnePixel(state: State, layout: Layout, ghost: Ghost, emit: Emit): void {
  const { map, house } = layout
  if (ghost.mode === 'house') {
    if (house.bob === 0) return
    ghost.direction = bobbingDirection(house, ghost)
  } else if (ghost.mode === 'leaving') {
    ghost.direction = leavingDirection(house, ghost)
  } else if (ghost.mode === 'eaten') {
    ghost.direction = homewardDirection(layout, ghost)
  } else {
    ghost.direction = roamingDirection(state, layout, ghost)
    ghost.mustReverse = false
  }
  advance(map, ghost)
  if (ghost.x !== house.doorstep.x) return
  if (ghost.mode === 'leaving' && ghost.y === house.doorstep.y) comeOut(state, ghost)
  else if (ghost.mode === 'eaten' && ghost.y === house.centre.y) {
    revive(ghost)
    emit({ type: 'ghost-revived' })
  }
}

function isAtCentre(ghost: Ghost): boolean {
  return offCentre(ghost.x) === 0 && offCentre(ghost.y) === 0
}

/** Eyes take the shortest path: steering by straight lines would circle for ever in some mazes. */
function homewardDirection({ map, house }: Layout, ghost: Ghost): Direction {
  if (isInDoorway(house, ghost)) return 'DOWN'
  if (!isAtCentre(ghost)) return ghost.direction
  const tile = tileOf(map, ghost)
  // The middle of a two-tile door is the left edge of the doorstep's tile.
  return house.distances[tile] === 0 ? 'LEFT' : downhill(map, house.distances, tile)
}

function roamingDirection(state: State, layout: Layout, ghost: Ghost): Direction {
  if (!isAtCentre(ghost)) return ghost.mustReverse ? OPPOSITE[ghost.direction] : ghost.direction
  const back = OPPOSITE[ghost.direction]
  const tile = tileOf(layout.map, ghost)
  if (ghost.mustReverse && layout.map.canGo(tile, back)) return back
  const exits = layout.map.onwardExits(tile, ghost.direction)
  if (exits.length === 1) return at(exits, 0)
  const target = targetOf(state, layout, ghost)
  return target ? exitTowards(state, layout, tile, exits, target) : pick(state.random, exits)
}
