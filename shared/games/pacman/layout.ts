import { at, minBy, type Point } from '#shared/engine/basics.ts'
import { cachedByRows } from '#shared/grid/board-cache.ts'
import { distancesFrom, type Distances } from '#shared/grid/distances.ts'
import { TileMap, tilesMarked } from '#shared/grid/tile-map.ts'
import { tileSetOf, type TileSet } from '#shared/grid/tile-set.ts'
import { centreOf, HALF_TILE, TILE_PIXELS, tileOf } from './actor.ts'

export const CORRIDOR_MARKS = '.o_P'

const SEAT_SPACING = 2 * TILE_PIXELS

/** In pixels. */
export interface House {
  /** In the corridor, over the middle of the door. */
  doorstep: Point
  centre: Point
  /** Where each ghost starts. */
  seats: readonly Point[]
  /** How far a waiting ghost floats up and down. */
  bob: number
  /** From the doorstep. */
  distances: Distances
}

/** All that follows from a maze's text. */
export interface Layout {
  map: TileMap
  /** With the energizers. */
  dots: readonly number[]
  energizers: readonly number[]
  /** Where ghosts are slow. */
  tunnels: TileSet
  start: Point
  fruit: Point
  house: House
  /** Each ghost's scatter target, in tiles. */
  corners: readonly Point[]
  /** The open tile nearest to each corner. */
  cornerPassages: readonly number[]
}

export const layoutOf = cachedByRows((maze): Layout => {
  const map = new TileMap(maze, CORRIDOR_MARKS)
  const house = findHouse(map, maze)
  const [right, bottom] = [map.width - 1, map.height - 1]
  const corners = [
    { x: right, y: 0 },
    { x: 0, y: 0 },
    { x: right, y: bottom },
    { x: 0, y: bottom },
  ]
  return {
    map,
    dots: tilesMarked(maze, '.o'),
    energizers: tilesMarked(maze, 'o'),
    tunnels: tileSetOf(map.size, findTunnels(map)),
    start: centred(map, maze, at(tilesMarked(maze, 'P'), 0)),
    fruit: findFruitSpot(map, maze, house),
    house,
    corners,
    cornerPassages: corners.map((corner) => nearestTile(map, map.openTiles, corner)),
  }
})

/** The tile of `tiles` nearest to a point in a straight line; the first of equals. */
export function nearestTile(map: TileMap, tiles: readonly number[], { x, y }: Point): number {
  return minBy(tiles, (tile) => map.squaredDistance(tile, x, y))
}

/** The centre of the rectangle that some tiles fill, and how far its corner tiles' centres are from that. */
function spanOf(map: TileMap, tiles: readonly number[]): { centre: Point; reach: Point } {
  const first = centreOf(map, at(tiles, 0))
  const last = centreOf(map, at(tiles, tiles.length - 1))
  const centre = { x: (first.x + last.x) / 2, y: (first.y + last.y) / 2 }
  return { centre, reach: { x: last.x - centre.x, y: last.y - centre.y } }
}

function findHouse(map: TileMap, maze: readonly string[]): House {
  const door = spanOf(map, tilesMarked(maze, '-')).centre
  const doorstep = { x: door.x, y: door.y - TILE_PIXELS }
  const { centre, reach } = spanOf(map, tilesMarked(maze, 'H'))
  const spacing = Math.min(SEAT_SPACING, reach.x)
  return {
    doorstep,
    centre,
    seats: [doorstep, centre, { x: centre.x - spacing, y: centre.y }, { x: centre.x + spacing, y: centre.y }],
    bob: Math.min(HALF_TILE, reach.y),
    distances: distancesFrom(map, [tileOf(map, doorstep)]),
  }
}

/** From each edge of a wrapping row, up to the first side passage. */
function findTunnels(map: TileMap): number[] {
  const tunnels: number[] = []
  const isPlain = (tile: number): boolean => !map.canGo(tile, 'UP') && !map.canGo(tile, 'DOWN')
  for (let y = 0; y < map.height; y++) {
    if (!map.canGo(map.tileAt(0, y), 'LEFT')) continue
    const row = map.openTiles.filter((tile) => map.yOf(tile) === y)
    for (const side of [row, row.toReversed()]) {
      const end = side.findIndex((tile) => !isPlain(tile))
      tunnels.push(...side.slice(0, Math.max(0, end)))
    }
  }
  return tunnels
}

/** A tile's centre; or, between two bare tiles in the middle of a mirrored maze, the maze's own centre line. */
function centred(map: TileMap, maze: readonly string[], tile: number): Point {
  const [x, y] = map.pointOf(tile)
  const mirrorX = map.width - 1 - x
  const isBare = (column: number): boolean => '_P'.includes(at(maze, y).charAt(column))
  const point = centreOf(map, tile)
  const isOnMiddle = Math.abs(mirrorX - x) === 1 && isBare(x) && isBare(mirrorX)
  return isOnMiddle ? { x: map.width * HALF_TILE, y: point.y } : point
}

function findFruitSpot(map: TileMap, maze: readonly string[], house: House): Point {
  const floor = map.yOf(at(tilesMarked(maze, 'H').toReversed(), 0))
  const below = { x: house.centre.x / TILE_PIXELS - 0.5, y: floor + 2 }
  return centred(map, maze, nearestTile(map, map.openTiles, below))
}
