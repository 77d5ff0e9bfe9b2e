import type { Texture } from 'pixi.js'
import type { Box } from '#renderer/stage/paint.ts'
import { SpritePool } from '#renderer/stage/sprite-pool.ts'
import type { ViewContext } from '#renderer/stage/view.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import { clamp } from '#shared/engine/basics.ts'
import type { Options } from '#shared/games/bisc/options.ts'
import type { Terrain } from '#shared/games/bisc/terrain.ts'
import { Grid } from '../sprites/grid.ts'
import { HEAD_RADIUS } from '../sprites/head.ts'
import { bakeColour, bakeSeat, type SeatSprites } from '../sprites/index.ts'
import { looksOf, type Look } from '../sprites/looks.ts'
import { fillBox, paintBorder } from '../sprites/terrain.ts'

// As shares of the field's width.
const MARGIN = 0.014
const BAR_HEIGHT = 0.034
const SMALLEST_HEAD_RADIUS = 0.0135
const LARGEST_HEAD_RADIUS = 0.027

/** The field's width over its height: the arena, and the bar of shares above it. */
export const ASPECT = 1 / (1 + BAR_HEIGHT + MARGIN / 2)

/** What the parts of the view share: where things lie, and what they are drawn with. */
export interface Scenery {
  context: ViewContext<Options>
  grid: Grid
  /** The arena's side in pixels. */
  side: number
  bar: Box
  headRadius: number
  looks: Look[]
  sprites: SeatSprites[]
  dark: Texture
  pool: SpritePool
}

export function buildScenery(context: ViewContext<Options>): Scenery {
  const { size } = context.options
  const width = Math.min(context.width, context.height * ASPECT)
  const margin = Math.round(width * MARGIN)
  const side = Math.floor(width) - 2 * margin
  const x = Math.round((context.width - side) / 2)
  const top = Math.round((context.height - width / ASPECT + margin) / 2)
  const bar = { x, y: top, width: side, height: Math.round(width * BAR_HEIGHT) }
  const grid = new Grid(size, side / size, { x, y: bar.y + bar.height + margin })
  const headRadius = clamp(grid.unit * HEAD_RADIUS, width * SMALLEST_HEAD_RADIUS, width * LARGEST_HEAD_RADIUS)
  const looks = looksOf(context.hues, context.options).slice(0, context.seats.length)
  return {
    context,
    grid,
    side,
    bar,
    headRadius,
    looks,
    sprites: looks.map((look) => bakeSeat(context, look, headRadius, bar.height * 0.26)),
    dark: bakeColour(context, COLOURS.field),
    pool: new SpritePool(),
  }
}

/** The lit border of the arena, and the empty bar. */
export function bakeFrame({ context, grid, side, bar }: Scenery, terrain: Terrain, colour: string): Texture {
  return context.bake(context.width, context.height, (pen) => {
    paintBorder(pen, grid, terrain, colour, Math.max(2, Math.round(side / 260)))
    fillBox(pen, COLOURS.raised, bar)
  })
}
