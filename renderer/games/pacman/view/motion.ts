import { at, lerp, type Point } from '#shared/engine/basics.ts'
import { CARRY_PER_PIXEL, TILE_PIXELS, type Actor } from '#shared/games/pacman/actor.ts'
import { layoutOf } from '#shared/games/pacman/layout.ts'
import { hasRoom } from '#shared/games/pacman/pac-man.ts'
import type { State } from '#shared/games/pacman/state.ts'
import { DX, DY } from '#shared/grid/direction.ts'

export interface Places {
  pacMan: Point
  ghosts: Point[]
}

/** The rules move in whole pixels, which are large on a screen. The carry says how far through the last one an actor is. */
function finePlace({ x, y, direction, carry }: Actor, isMoving: boolean): Point {
  const behind = isMoving ? 1 - carry / CARRY_PER_PIXEL : 0
  return { x: x - DX[direction] * behind, y: y - DY[direction] * behind }
}

export function placesOf({ maze, phase, pacMan, ghosts }: State): Places {
  const { map } = layoutOf(maze)
  const hasBegun = phase !== 'ready'
  return {
    pacMan: finePlace(pacMan, hasBegun && hasRoom(map, pacMan, pacMan.direction)),
    ghosts: ghosts.map((ghost) => finePlace(ghost, hasBegun && ghost.mode !== 'house')),
  }
}

/** A jump, through a tunnel or back to the start, is not glided. */
function between(from: Point, to: Point, alpha: number): Point {
  if (Math.abs(to.x - from.x) + Math.abs(to.y - from.y) > TILE_PIXELS) return to
  return { x: lerp(from.x, to.x, alpha), y: lerp(from.y, to.y, alpha) }
}

export function glide(from: Places, to: Places, alpha: number): Places {
  return {
    pacMan: between(from.pacMan, to.pacMan, alpha),
    ghosts: to.ghosts.map((place, index) => between(at(from.ghosts, index), place, alpha)),
  }
}
