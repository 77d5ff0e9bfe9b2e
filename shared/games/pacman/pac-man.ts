import { DX, OPPOSITE, type Direction } from '#shared/grid/direction.ts'
import type { TileMap } from '#shared/grid/tile-map.ts'
import { ageTurn, clearTurn, type TurnBuffer } from '#shared/grid/turn-buffer.ts'
import { advance, offCentre, pastCentre, takePixels, tileOf, type Actor } from './actor.ts'
import type { Speeds } from './levels.ts'
import type { State } from './state.ts'

const MOUTH_OPEN_PIXELS = 8
const MOUTH_CLOSED_PIXELS = 4

export function isMouthOpen(travelledPixels: number): boolean {
  return travelledPixels % (MOUTH_OPEN_PIXELS + MOUTH_CLOSED_PIXELS) < MOUTH_OPEN_PIXELS
}

/**
 * Whether a one-tile box stays out of the walls on the next pixel. Up to the centre of a tile it covers only
 * tiles that it covered before; past the centre, its front corners are in the next tile.
 */
export function hasRoom(map: TileMap, actor: Actor, direction: Direction): boolean {
  return pastCentre(actor, direction) < 0 || map.canGo(tileOf(map, actor), direction)
}

export function movePacMan(state: State, map: TileMap, speeds: Speeds): void {
  const { pacMan } = state
  const isStalled = pacMan.stallTicks > 0
  if (isStalled) pacMan.stallTicks--
  const speed = state.frightTicks > 0 ? speeds.pacManInFright : speeds.pacMan
  pacMan.travelledPixels += steer(state, map, pacMan, pacMan.turn, isStalled ? 0 : speed)
}

/** Moves a figure that a player steers, for one tick. Gives the pixels that it travelled. */
export function steer(state: State, map: TileMap, actor: Actor, turn: TurnBuffer, speed: number): number {
  let travelled = 0
  tryTurn(map, actor, turn)
  for (let pixels = takePixels(actor, speed); pixels > 0; pixels--) {
    const tile = tileOf(map, actor)
    if (moveOnePixel(map, actor)) travelled++
    if (tileOf(map, actor) === tile) continue
    ageTurn(turn, state.options.turnMemory, map.exits(tile).length > 2)
    if (pixels > 1) tryTurn(map, actor, turn)
  }
  return travelled
}

/** A player may turn anywhere in a tile that has the exit: that is cornering. */
function tryTurn(map: TileMap, actor: Actor, turn: TurnBuffer): void {
  const { wanted } = turn
  if (wanted === null) return
  const isPossible =
    wanted === OPPOSITE[actor.direction] ? hasRoom(map, actor, wanted) : map.canGo(tileOf(map, actor), wanted)
  if (!isPossible) return
  actor.direction = wanted
  clearTurn(turn)
}

function moveOnePixel(map: TileMap, actor: Actor): boolean {
  // After a cut corner it is off the new corridor's centre line, and drifts to it as it goes.
  if (DX[actor.direction] === 0) actor.x -= Math.sign(offCentre(actor.x))
  else actor.y -= Math.sign(offCentre(actor.y))
  if (!hasRoom(map, actor, actor.direction)) return false
  advance(map, actor)
  return true
}
