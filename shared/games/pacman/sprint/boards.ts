import { at, maxBy, range } from '#shared/engine/basics.ts'
import { pick, seedRandom, type Random } from '#shared/engine/random.ts'
import { TileMap } from '#shared/grid/tile-map.ts'
import { carveWith, type Watch } from '#shared/maze/generate.ts'
import { buildWide, WIDE_SIZE } from '#shared/maze/wide.ts'
import { mazeRequest } from '../mazes.ts'
import type { Options } from '../options.ts'

/** The column of the corridor between the halves. It is never carved, and has no dots. */
export const SPINE = (WIDE_SIZE.width - 1) / 2

/** In dots. Each carving lays a longer path than the last, up to a limit. */
const PATH = { first: 28, growth: 3, longest: 58 }
const WALKS_TRIED = 24

/** So many tiles from the spine at most, a path begins. */
const HEAD_TILES = 7

/** A path of so many dots has a second energizer. */
const LONG_PATH = 46

/** Wanders from near the spine, never crossing itself, until it is long enough or stuck. */
function walk(map: TileMap, length: number, random: Random): number[] {
  const heads = map.openTiles.filter((tile) => map.xOf(tile) >= SPINE - HEAD_TILES)
  const path = [pick(random, heads)]
  while (path.length < length) {
    const tile = at(path, path.length - 1)
    const onward = map
      .exits(tile)
      .map((exit) => map.neighbour(tile, exit))
      .filter((next) => !path.includes(next))
    if (onward.length === 0) break
    path.push(pick(random, onward))
  }
  return path
}

/** A mirrored maze with one path of dots on each half. The first is played whole; of the others, one half. */
export function makeSprintBoard(options: Options, runSeed: number, level: number, watch?: Watch): string[] {
  const { algorithm, seed } = mazeRequest(options, runSeed, level)
  const random = seedRandom(seed)
  const rows = buildWide(carveWith(algorithm, random, watch), random)
  const halfRows = rows.map((row) => `${row.slice(0, SPINE)}#`)
  const map = new TileMap(halfRows, '.')
  const length = Math.min(PATH.longest, PATH.first + PATH.growth * (level - 1))
  const walks = range(WALKS_TRIED).map(() => walk(map, length, random))
  const path = maxBy(walks, (tiles) => tiles.length)

  const tiles = rows.map((row) => row.replaceAll('.', '_').split(''))
  const energizers = (path.length >= LONG_PATH ? [0.25, 0.9] : [0.75]).map((share) =>
    Math.floor(share * path.length),
  )
  for (const [index, tile] of path.entries()) {
    const [x, y] = map.pointOf(tile)
    for (const column of [x, 2 * SPINE - x]) at(tiles, y)[column] = energizers.includes(index) ? 'o' : '.'
  }
  return tiles.map((row) => row.join(''))
}
