import { at, minBy, type Point } from '#shared/engine/basics.ts'
import { DX, DY, type Direction } from '#shared/grid/direction.ts'
import { distancesTo, downhill } from '#shared/grid/distances.ts'
import { tileOf, toTiles } from './actor.ts'
import { elroyStage } from './elroy.ts'
import { ambushTile, isLabyrinth } from './labyrinth.ts'
import type { Layout } from './layout.ts'
import { GHOST_NAMES, type Ghost, type State } from './state.ts'

const PINKY_LEAD_TILES = 4
export const INKY_LEAD_TILES = 2
export const CLYDE_SHY_TILES = 8

/** In tiles, like every target. It may lie in a wall or off the maze. */
export function aheadOfPacMan({ pacMan, options }: State, tiles: number): Point {
  const overflow = options.overflowBug && pacMan.direction === 'UP' ? tiles : 0
  return {
    x: toTiles(pacMan.x) + DX[pacMan.direction] * tiles - overflow,
    y: toTiles(pacMan.y) + DY[pacMan.direction] * tiles,
  }
}

/** Where a ghost is after Pac-Man, the tile that it aims for. */
function chaseTarget(state: State, layout: Layout, ghost: Ghost): Point | undefined {
  if (ghost.mode === 'scatter' && elroyStage(state, layout, ghost) === 0) return undefined
  switch (ghost.name) {
    case 'blinky':
      return aheadOfPacMan(state, 0)
    case 'pinky':
      return aheadOfPacMan(state, PINKY_LEAD_TILES)
    case 'inky': {
      const pivot = aheadOfPacMan(state, INKY_LEAD_TILES)
      const blinky = at(state.ghosts, 0)
      return { x: 2 * pivot.x - toTiles(blinky.x), y: 2 * pivot.y - toTiles(blinky.y) }
    }
    case 'clyde': {
      const prey = aheadOfPacMan(state, 0)
      const gap = layout.map.squaredDistance(tileOf(layout.map, ghost), prey.x, prey.y)
      return gap >= CLYDE_SHY_TILES ** 2 ? prey : undefined
    }
  }
}

/** The tile that a ghost steers for, if its mode has one. In a labyrinth it is always a passage. */
export function targetOf(state: State, layout: Layout, ghost: Ghost): Point | undefined {
  const { map, house } = layout
  if (ghost.mode === 'eaten') return { x: toTiles(house.doorstep.x), y: toTiles(house.doorstep.y) }
  if (ghost.player) return undefined
  if (ghost.mode !== 'scatter' && ghost.mode !== 'chase') return undefined
  const target = chaseTarget(state, layout, ghost)
  const index = GHOST_NAMES.indexOf(ghost.name)
  if (!isLabyrinth(state)) return target ?? at(layout.corners, index)
  const tile = target ? ambushTile(map, tileOf(map, state.pacMan), target) : at(layout.cornerPassages, index)
  return { x: map.xOf(tile), y: map.yOf(tile) }
}

/** The exit whose next tile is nearest to the target: in a straight line, or in a labyrinth along passages. */
export function exitTowards(
  state: State,
  { map }: Layout,
  tile: number,
  exits: readonly Direction[],
  { x, y }: Point,
): Direction {
  if (isLabyrinth(state)) return downhill(map, distancesTo(map, map.tileAt(x, y)), tile, exits)
  const gap = (exit: Direction): number => map.squaredDistance(map.neighbour(tile, exit), x, y)
  return minBy(exits, gap)
}
