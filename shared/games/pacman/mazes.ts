import { z } from 'zod'
import { at } from '#shared/engine/basics.ts'
import { deriveSeed, seedRandom, shuffled } from '#shared/engine/random.ts'
import { floodFill } from '#shared/grid/distances.ts'
import { TileMap, tilesMarked } from '#shared/grid/tile-map.ts'
import { ALGORITHM_IDS, type AlgorithmId } from '#shared/maze/algorithms/index.ts'
import { LABYRINTH_SIDE, type MazeRequest } from '#shared/maze/generate.ts'
import { CORRIDOR_MARKS } from './layout.ts'
import { mazeSize, MIXED, type Options } from './options.ts'

/** When mixed, all the algorithms take turns, in an order that the seed gives. */
export function algorithmOf({ algorithm }: Options, seed: number, level: number): AlgorithmId {
  if (algorithm !== MIXED) return algorithm
  return at(shuffled(seedRandom(deriveSeed(seed, 0)), ALGORITHM_IDS), (level - 1) % ALGORITHM_IDS.length)
}

export function mazeRequest(options: Options, seed: number, level: number): MazeRequest {
  return {
    algorithm: algorithmOf(options, seed, level),
    style: options.style,
    ...mazeSize(options),
    loops: options.loops,
    seed: deriveSeed(seed, level),
  }
}

/** Whether the tiles, in reading order, are all those of a rectangle. */
function isRectangle(map: TileMap, tiles: readonly number[]): boolean {
  if (tiles.length === 0) return false
  const [left, top] = map.pointOf(at(tiles, 0))
  const [right, bottom] = map.pointOf(at(tiles, tiles.length - 1))
  const isInside = (tile: number): boolean => map.xOf(tile) >= left && map.xOf(tile) <= right
  return tiles.length === (right - left + 1) * (bottom - top + 1) && tiles.every(isInside)
}

function findFault(maze: readonly string[]): string | undefined {
  if (maze.length === 0 || maze.some((row) => row.length !== at(maze, 0).length)) return 'rows of one length'
  const map = new TileMap(maze, CORRIDOR_MARKS)
  const [starts, house, door] = [tilesMarked(maze, 'P'), tilesMarked(maze, 'H'), tilesMarked(maze, '-')]
  if (starts.length !== 1) return 'exactly one start'
  if (tilesMarked(maze, '.o').length === 0) return 'a dot'
  if (tilesMarked(maze, 'o').length > 4) return 'at most four energizers'
  if (!isRectangle(map, house)) return 'a rectangular house'
  const opens = (tile: number): boolean => map.isOpen(tile - map.width) && house.includes(tile + map.width)
  if (door.length > 2 || !isRectangle(map, door) || !door.every(opens)) {
    return 'a door of one or two tiles, between a corridor and the top of the house'
  }
  if (floodFill(map, at(starts, 0)).length < map.openTiles.length) return 'a way to every corridor'
  return undefined
}

const { max } = LABYRINTH_SIDE

export const mazeSchema = z
  .array(
    z
      .string()
      .max(max)
      .regex(/^[#.o_HP-]+$/),
  )
  .max(max)
  .superRefine(
    (maze, context) => {
      const fault = findFault(maze)
      if (fault) context.addIssue(`a maze needs ${fault}`)
    },
    { when: ({ issues }) => issues.length === 0 },
  )
