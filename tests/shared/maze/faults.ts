// What a maze must be, judged from its rows alone and with none of the generator's code.
import { distancesFrom, floodFill } from '#shared/grid/distances.ts'
import { TileMap, tilesMarked } from '#shared/grid/tile-map.ts'

const CORRIDOR = '.o_P'

const neighboursOf = (map: TileMap, tile: number) => map.exits(tile).map((exit) => map.neighbour(tile, exit))

const broken = (rules: Record<string, boolean>) => Object.keys(rules).filter((rule) => !rules[rule])

/** Tarjan's search for bridges. A dead end is one too. */
export function hasSingleWayIn(map: TileMap): boolean {
  const depths = new Map<number, number>()
  let isFound = false
  function highestReach(tile: number, parent: number, depth: number): number {
    depths.set(tile, depth)
    let highest = depth
    for (const next of neighboursOf(map, tile)) {
      if (next !== parent)
        highest = Math.min(highest, depths.get(next) ?? highestReach(next, tile, depth + 1))
    }
    if (depth > 0 && highest === depth) isFound = true
    return highest
  }
  highestReach(map.openTiles[0]!, -1, 0)
  return isFound
}

export function countLoops(map: TileMap): number {
  return map.openTiles.reduce((ends, tile) => ends + map.exits(tile).length, 0) / 2 - map.openTiles.length + 1
}

function hasHouse(rows: readonly string[], map: TileMap): boolean {
  const inside = tilesMarked(rows, 'H')
  const [left, top] = map.pointOf(inside[0]!)
  const [right, bottom] = map.pointOf(inside.at(-1)!)
  const width = right - left + 1
  const door = width % 2 === 0 ? '--' : '-'
  const jamb = '#'.repeat((width + 2 - door.length) / 2)
  const expected = [
    '_'.repeat(width + 4),
    `_${jamb}${door}${jamb}_`,
    ...Array(bottom - top + 1).fill(`_#${'H'.repeat(width)}#_`),
    `_${'#'.repeat(width + 2)}_`,
    '_'.repeat(width + 4),
  ]
  return expected.every((row, index) => rows[top - 2 + index]!.startsWith(row, left - 2))
}

function commonFaults(rows: readonly string[], map: TileMap): string[] {
  const [start, ...otherStarts] = tilesMarked(rows, 'P')
  const aboveDoor = tilesMarked(rows, '-').map((door) => door - map.width)
  const corners = tilesMarked(rows, 'o').map((tile) => {
    const [x, y] = map.pointOf(tile)
    return `${Math.floor((4 * x) / map.width)}${Math.floor((4 * y) / map.height)}`
  })
  const isWide = (tile: number) =>
    map.canGo(tile, 'RIGHT') && map.canGo(tile, 'DOWN') && map.canGo(map.neighbour(tile, 'RIGHT'), 'DOWN')
  return broken({
    'is a rectangle of known tiles': rows.every(
      (row) => row.length === map.width && /^[#.o_HP-]+$/.test(row),
    ),
    'is closed above and below': /^#+$/.test(rows[0]! + rows.at(-1)!),
    'has one start': start !== undefined && otherStarts.length === 0,
    'can all be reached': floodFill(map, start!).length === map.openTiles.length,
    'has a house with a centred door and a ring': hasHouse(rows, map),
    'starts well away from the door': distancesFrom(map, aboveDoor)[start!]! >= 10,
    'has an energizer towards each corner': corners.join() === '00,30,03,33',
    'has corridors one tile wide': !map.openTiles.some(isWide),
  })
}

/** For any mirrored board with tunnels, whatever its marks. */
export function mirroredFaults(map: TileMap): string[] {
  const tunnels = map.openTiles.filter((tile) => map.xOf(tile) === 0).length
  return broken({
    'is mirrored': map.openTiles.every((tile) => map.isOpen(tile + map.width - 1 - 2 * map.xOf(tile))),
    'has no dead end, and no area with one way in': !hasSingleWayIn(map),
    'has one or two tunnels': tunnels === 1 || tunnels === 2,
  })
}

/** The rules that the maze breaks. */
export function arcadeFaults(rows: readonly string[]): string[] {
  const map = new TileMap(rows, CORRIDOR)
  const [dots, loops] = [tilesMarked(rows, '.o').length, countLoops(map)]
  return [
    ...commonFaults(rows, map),
    ...mirroredFaults(map),
    ...broken({
      'is 28×31': map.width === 28 && map.height === 31,
      'has 210–280 dots': dots >= 210 && dots <= 280,
      'has 17–28 loops': loops >= 17 && loops <= 28,
      'has no wall one tile thick between corridors': !rows.some((row) => /[.o_P]#[.o_P]/.test(row)),
    }),
  ]
}

export function labyrinthFaults(rows: readonly string[], width: number, height: number): string[] {
  const map = new TileMap(rows, CORRIDOR)
  return [
    ...commonFaults(rows, map),
    ...broken({
      'has the size asked for': map.width === width && map.height === height,
      'is closed at the sides': rows.every((row) => row.startsWith('#') && row.endsWith('#')),
    }),
  ]
}
