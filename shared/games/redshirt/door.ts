import { at } from '#shared/engine/basics.ts'
import { cachedByRows } from '#shared/grid/board-cache.ts'
import { OPPOSITE } from '#shared/grid/direction.ts'
import { distancesTo, UNREACHABLE } from '#shared/grid/distances.ts'
import { TileMap, type Edge } from '#shared/grid/tile-map.ts'
import { layoutOf, OPEN_MARKS, type Deck } from './deck.ts'
import { DOOR_RECHARGE_TICKS, DOOR_TICKS } from './figures.ts'
import type { Emit, Kit, State } from './state.ts'
import { isLeaving, nextStop, turnBack, type Walker } from './walker.ts'

/** One door is shut at a time, and a bot's search tries a few more. */
const KEPT_MAPS = 16

const knownMaps = cachedByRows(() => new Map<string, TileMap>())

function mapWithDoor(deck: Deck, door: Edge): TileMap {
  const known = knownMaps(deck)
  const key = `${door.tile} ${door.side}`
  let map = known.get(key)
  if (!map) {
    if (known.size === KEPT_MAPS) known.clear()
    known.set(key, (map = new TileMap(deck, OPEN_MARKS, [door])))
  }
  return map
}

/** The passages as the enemies find them: a shut door is a wall. */
export function enemyMap({ deck, kit }: Pick<State, 'deck' | 'kit'>): TileMap {
  return kit?.door ? mapWithDoor(deck, kit.door) : layoutOf(deck).map
}

/** Whether the next cell in the walker's direction lies beyond the shut door. */
export function facesDoor(state: State, { cell, heading }: Walker): boolean {
  return layoutOf(state.deck).map.canGo(cell, heading) && !enemyMap(state).canGo(cell, heading)
}

/** Across the step that he is taking, or took last. It never shuts off a part of the board. */
export function shutDoor(state: State, kit: Kit, emit: Emit): void {
  const { map } = layoutOf(state.deck)
  const door = { tile: nextStop(map, state.crewman), side: OPPOSITE[state.crewman.heading] }
  const hasWayRound = (): boolean =>
    at(distancesTo(mapWithDoor(state.deck, door), door.tile), map.neighbour(door.tile, door.side)) !==
    UNREACHABLE
  if (kit.doorWaitTicks > 0 || !map.canGo(door.tile, door.side) || !hasWayRound())
    return emit({ type: 'no-door' })
  kit.door = door
  kit.doorTicks = DOOR_TICKS
  kit.doorWaitTicks = DOOR_RECHARGE_TICKS
  for (const enemy of state.enemies) if (isLeaving(enemy) && facesDoor(state, enemy)) turnBack(enemy)
  emit({ type: 'door-shut', cell: door.tile })
}

/** The door opens when its time is up, and for him, so that he never traps himself. */
export function tendDoor(state: State, kit: Kit, emit: Emit): void {
  if (kit.doorWaitTicks > 0 && --kit.doorWaitTicks === 0) emit({ type: 'door-ready' })
  if (!kit.door) return
  const isSteppingThrough = state.crewman.progress === 1 && facesDoor(state, state.crewman)
  if (--kit.doorTicks > 0 && !isSteppingThrough) return
  emit({ type: 'door-opened', cell: kit.door.tile })
  kit.door = null
  kit.doorTicks = 0
}
