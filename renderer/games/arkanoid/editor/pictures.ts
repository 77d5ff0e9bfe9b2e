import { fillRounded, fitted, placed, withAlpha, type Painter, type Pen } from '#renderer/stage/paint.ts'
import { strokePath } from '#renderer/stage/shapes.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import { range, type Size } from '#shared/engine/basics.ts'
import { FIELD as DELUXE_FIELD, PLATFORM_YS } from '#shared/games/arkanoid/deluxe/field.ts'
import { FIELD, PLATFORM } from '#shared/games/arkanoid/field.ts'
import { bricksOf } from '#shared/games/arkanoid/state.ts'
import { paintLevel } from '../deluxe/sprites/level.ts'
import { paintPlatform as paintDeluxePlatform } from '../deluxe/sprites/pieces.ts'
import { lookOfWorld } from '../deluxe/sprites/worlds.ts'
import { paintBall, paintBrick, paintPlatform, type Hues } from '../sprites/pieces.ts'
import { paintSky, skyOf } from '../sprites/scenery.ts'
import { cornerOf, isOutside, nearestCell, type Ink } from './drawing.ts'
import { gridOf, levelOf, type Drawing } from './grids.ts'

export function boardSize({ world }: Pick<Drawing, 'world'>): Size {
  return world === null ? { width: FIELD.width, height: PLATFORM.y + 16 } : DELUXE_FIELD
}

function paintBricks(pen: Pen, drawing: Drawing, hues: Hues): void {
  const level = levelOf(drawing)
  if (!Array.isArray(level)) return paintLevel(pen, level, hues)
  for (const brick of bricksOf(level)) paintBrick(pen, brick, hues)
}

function paintPlayer(pen: Pen, { world }: Drawing, hues: Hues): void {
  if (world === null) {
    paintPlatform(pen, (FIELD.width - PLATFORM.width) / 2, PLATFORM.y, hues.green)
    return paintBall(pen, FIELD.width / 2, PLATFORM.y - 3, false, hues)
  }
  const look = { width: 96, colour: hues.green, lamps: 1 }
  placed(pen, DELUXE_FIELD.width / 2, PLATFORM_YS[0], 1, () => paintDeluxePlatform(pen, look, hues))
}

/** A crossed box at the grid's edge for each place beyond which there are bricks. */
function outsideMarks(drawing: Drawing): string {
  const grid = gridOf(drawing)
  const [width, height] = [grid.brick.width - 2, grid.brick.height - 2]
  const marks = drawing.bricks
    .filter((brick) => isOutside(grid, brick))
    .map((brick) => cornerOf(grid, nearestCell(grid, brick)))
    .map(
      ({ x, y }) =>
        `M${x + 1} ${y + 1}h${width}v${height}h${-width}zl${width} ${height}m0 ${-height}l${-width} ${height}`,
    )
  return [...new Set(marks)].join('')
}

export function boardPainter(drawing: Drawing, isMirrored: boolean): Painter {
  const { brick, columns, rows } = gridOf(drawing)
  const size = boardSize(drawing)
  const [bottom, line] = [rows * brick.height, brick.height / 20]
  const lines = [
    ...range(columns).map((column) => `M${column * brick.width} 0V${bottom}`),
    ...range(rows + 1).map((row) => `M0 ${row * brick.height}H${size.width}`),
  ]
  return (pen, { width, hues }) =>
    placed(pen, 0, 0, width / size.width, () => {
      paintSky(
        pen,
        { x: 0, y: 0, ...size },
        drawing.world === null ? skyOf(1) : lookOfWorld(drawing.world).accent,
      )
      strokePath(pen, lines.join(''), withAlpha(COLOURS.muted, 0.2), line)
      fillRounded(pen, { x: 0, y: bottom, ...size }, 0, withAlpha(COLOURS.field, 0.6))
      paintPlayer(pen, drawing, hues)
      paintBricks(pen, drawing, hues)
      strokePath(pen, outsideMarks(drawing), COLOURS.gold, 0.8)
      pen.setLineDash([8 * line, 8 * line])
      if (isMirrored) strokePath(pen, `M${size.width / 2} 0V${bottom}`, hues.cyan, 1.6 * line)
    })
}

export function swatchPainter(ink: Ink, world: Drawing['world']): Painter {
  return (pen, box) => {
    if (ink !== 'erase')
      return fitted(pen, box, gridOf({ world }).brick, () =>
        paintBricks(pen, { bricks: [[0, 0, ink]], world }, box.hues),
      )
    fitted(pen, box, { width: 25, height: 10 }, () =>
      strokePath(pen, 'M1 1H24V9H1ZM10 2.8l5 4.4M15 2.8l-5 4.4', COLOURS.muted, 1),
    )
  }
}
