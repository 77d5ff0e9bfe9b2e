import { wallsOf, type IsWall } from '#renderer/maze/outline.ts'
import type { Pen } from '#renderer/stage/paint.ts'
import { at, range } from '#shared/engine/basics.ts'
import { deriveSeed } from '#shared/engine/random.ts'
import { DECK_SIZE, layoutOf, type Deck } from '#shared/games/redshirt/deck.ts'
import { floodFill } from '#shared/grid/distances.ts'
import { TileMap } from '#shared/grid/tile-map.ts'
import type { Point } from '../ink.ts'

/** Scenery is painted in cells from the deck's top left corner, and reaches this far beyond the deck. */
export const MARGIN = 0.5
export const FIELD = { width: DECK_SIZE.width + 2 * MARGIN, height: DECK_SIZE.height + 2 * MARGIN }

/** What the painters of ships and of worlds need to know about a deck. Points are the centres of cells. */
export interface Site {
  isWall: IsWall
  /** The passages and the walls that touch or are enclosed by them. The rest is outer space. */
  isAboard: IsWall
  walls: Point[]
  passages: Point[]
  bridge: Point
  tunnelMouths: Point[]
}

export function survey(deck: Deck): Site {
  const { map, bridge } = layoutOf(deck)
  const isWall = wallsOf(deck, 'X')
  const isPassage = wallsOf(deck, 'o*BS')
  const touchesPassage: IsWall = (x, y) =>
    [-1, 0, 1].some((dx) => [-1, 0, 1].some((dy) => isPassage(x + dx, y + dy)))

  // With a rim of space all round, one flood from a corner finds all that is outside.
  const rimmed = range(map.height + 2).map((y) =>
    range(map.width + 2)
      .map((x) => (isPassage(x - 1, y - 1) ? 'o' : ' '))
      .join(''),
  )
  const solid = new TileMap(rimmed, ' ')
  const outside = new Set(floodFill(solid, 0))
  const isAboard: IsWall = (x, y) => touchesPassage(x, y) || !outside.has(solid.tileAt(x + 1, y + 1))

  const centreOf = (cell: number): Point => [map.xOf(cell) + 0.5, map.yOf(cell) + 0.5]
  const [first, last] = [centreOf(at(bridge, 0)), centreOf(at(bridge, bridge.length - 1))]
  return {
    isWall,
    isAboard,
    walls: range(map.size)
      .filter((cell) => !map.isOpen(cell))
      .map(centreOf),
    passages: map.openTiles.map(centreOf),
    bridge: [(first[0] + last[0]) / 2, (first[1] + last[1]) / 2],
    tunnelMouths: map.openTiles.filter((cell) => map.xOf(cell) % (map.width - 1) === 0).map(centreOf),
  }
}

/** From 0 to 1, and always the same for the same numbers, so that scenery looks the same each time it is painted. */
export function scatter(...keys: number[]): number {
  return keys.reduce((seed, key) => deriveSeed(seed, Math.round(key * 2)), 1) / 2 ** 32
}

export function within(pen: Pen, path: Path2D, draw: () => void): void {
  pen.save()
  pen.clip(path)
  draw()
  pen.restore()
}
