import { DX, OPPOSITE, type Direction } from '#shared/grid/direction.ts'
import type { TileMap } from '#shared/grid/tile-map.ts'
import { ageTurn, clearTurn } from '#shared/grid/turn-buffer.ts'
import { advance, offCentre, pastCentre, takePixels, tileOf } from './actor.ts'
import { levelRules } from './levels.ts'
import type { PacMan, State } from './state.ts'

const MOUTH_OPEN_PIXELS = 8
const MOUTH_CLOSED_PIXELS = 4

export function isMouthOpen(travelledPixels: number): boolean {
  return travelledPixels % (MOUTH_OPEN_PIXELS + MOUTH_CLOSED_PIXELS) < MOUTH_OPEN_PIXELS
}

/**
 * Whether his one-tile box stays out of the walls on the next pixel. Up to the centre of a tile it covers only
 * tiles that it covered before; past the centre, its front corners are in the next tile.
 */
export function hasRoom(map: TileMap, pacMan: PacMan, direction: Direction): boolean {
  return pastCentre(pacMan, direction) < 0 || map.canGo(tileOf(map, pacMan), direction)
}

export function movePacMan(state: State, map: TileMap): void {
  const { pacMan } = state
  tryTurn(map, pacMan)
  if (pacMan.stallTicks > 0) {
    pacMan.stallTicks--
    return
  }
  const { speeds } = levelRules(state.level)
  const speed = state.frightTicks > 0 ? speeds.pacManInFright : speeds.pacMan
  for (let pixels = takePixels(pacMan, speed); pixels > 0; pixels--) {
    const tile = tileOf(map, pacMan)
    moveOnePixel(map, pacMan)
    if (tileOf(map, pacMan) === tile) continue
    ageTurn(pacMan.turn, state.options.turnMemory, map.exits(tile).length > 2)
    if (pixels > 1) tryTurn(map, pacMan)
  }
}

/** He may turn anywhere in a tile that has the exit: that is cornering. */
function tryTurn(map: TileMap, pacMan: PacMan): void {
  const { wanted } = pacMan.turn
  if (wanted === null) return
  const isPossible =
    wanted === OPPOSITE[pacMan.direction]
      ? hasRoom(map, pacMan, wanted)
      : map.canGo(tileOf(map, pacMan), wanted)
  if (!isPossible) return
  pacMan.direction = wanted
  clearTurn(pacMan.turn)
}

function moveOnePixel(map: TileMap, pacMan: PacMan): void {
  // After a cut corner he is off the new corridor's centre line, and drifts to it as he goes.
  if (DX[pacMan.direction] === 0) pacMan.x -= Math.sign(offCentre(pacMan.x))
  else pacMan.y -= Math.sign(offCentre(pacMan.y))
  if (!hasRoom(map, pacMan, pacMan.direction)) return
  advance(map, pacMan)
  pacMan.travelledPixels++
}
