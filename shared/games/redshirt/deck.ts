import { z } from 'zod'
import { at } from '#shared/engine/basics.ts'
import { cachedByRows } from '#shared/grid/board-cache.ts'
import { floodFill } from '#shared/grid/distances.ts'
import { TileMap, tilesMarked } from '#shared/grid/tile-map.ts'

/** A board as rows of `X` wall, `o` passage with a dot, `*` pill, `B` bridge and `S` start. */
export type Deck = readonly string[]

export const DECK_SIZE = { width: 19, height: 22 } as const
export const OPEN_MARKS = 'o*BS'
const ENEMY_COUNT = 4

interface Layout {
  map: TileMap
  start: number
  bridge: readonly number[]
  dots: readonly number[]
  pills: readonly number[]
}

export function parseDeck(text: string): Deck {
  return text.trim().split(/\s+/)
}

/** Where a cell lies when its deck is turned upside down. */
export function upsideDown(cell: number): number {
  const { width, height } = DECK_SIZE
  return (height - 1 - Math.floor(cell / width)) * width + (cell % width)
}

export const layoutOf = cachedByRows((deck): Layout => ({
  map: new TileMap(deck, OPEN_MARKS),
  start: at(tilesMarked(deck, 'S'), 0),
  bridge: tilesMarked(deck, 'B'),
  dots: tilesMarked(deck, 'o'),
  pills: tilesMarked(deck, '*'),
}))

function isPlayable(deck: Deck): boolean {
  if (tilesMarked(deck, 'S').length !== 1) return false
  const { map, start, bridge, dots } = layoutOf(deck)
  return (
    bridge.length >= ENEMY_COUNT && dots.length > 1 && floodFill(map, start).length === map.openTiles.length
  )
}

export const deckSchema: z.ZodType<Deck> = z
  .array(
    z
      .string()
      .length(DECK_SIZE.width)
      .regex(/^[Xo*BS]*$/),
  )
  .length(DECK_SIZE.height)
  .pipe(
    z.custom<string[]>().refine(isPlayable, 'A ship needs one start, a bridge and dots, all within reach'),
  )
