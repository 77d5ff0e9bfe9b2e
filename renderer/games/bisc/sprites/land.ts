import { fillCircle, type Box, type Pen } from '#renderer/stage/paint.ts'
import { fillPolygon } from '#renderer/stage/shapes.ts'
import { GATE, isFloor, type Terrain } from '#shared/games/bisc/terrain.ts'
import type { Grid } from './grid.ts'
import type { Look, Pattern } from './looks.ts'
import { edgeOf, fillBox, paintGate, paintObstacle } from './terrain.ts'

const FLOOR = '#0a0e22'
const FINE_LINE = '#131a39'
const BOLD_LINE = '#1c2550'
const SHADOW = '#03040b'
const BOLD_LINE_EVERY = 5

/** Cells smaller than this would be all line, so only the bold lines are drawn. */
const FINE_GRID_PIXELS = 8

export interface Land {
  grid: Grid
  looks: readonly Look[]
  terrain: Terrain
  owners: ArrayLike<number>
}

/** Paints one cell, and nothing outside it. Its edges depend on the four cells beside it. */
export function paintCell(pen: Pen, land: Land, cell: number): void {
  const { grid, looks, owners, terrain } = land
  if (!isFloor(terrain, cell)) return paintObstacle(pen, grid, terrain, cell)
  const look = looks[owners[cell] ?? -1]
  if (look) paintLand(pen, land, cell, look)
  else paintFloor(pen, land, cell)
  if (terrain.marks[cell] === GATE) paintGate(pen, grid, cell)
}

function paintLand(pen: Pen, { grid, owners }: Land, cell: number, look: Look): void {
  const { x, y } = grid.place(cell)
  const box = grid.box(x, y)
  const owner = owners[cell]
  fillBox(pen, look.land, box)
  pen.fillStyle = look.motif
  MOTIFS[look.pattern](pen, box, x % 2 === 0, y % 2 === 0)
  const rim = Math.max(1, Math.round(grid.unit / 10))
  const lip = Math.max(2, Math.round(grid.unit / 3.6))
  if (x === grid.size - 1 || owners[cell + 1] !== owner) fillBox(pen, look.lip, edgeOf(box, 'RIGHT', rim))
  if (x === 0 || owners[cell - 1] !== owner) fillBox(pen, look.bright, edgeOf(box, 'LEFT', rim))
  if (owners[cell - grid.size] !== owner) fillBox(pen, look.bright, edgeOf(box, 'UP', rim))
  if (owners[cell + grid.size] !== owner) fillBox(pen, look.lip, edgeOf(box, 'DOWN', lip))
}

function paintFloor(pen: Pen, { grid, looks, owners }: Land, cell: number): void {
  const { x, y } = grid.place(cell)
  const box = grid.box(x, y)
  const line = Math.max(1, Math.round(grid.unit / 24))
  const rule = (index: number, part: Box): void => {
    if (index % BOLD_LINE_EVERY === 0) fillBox(pen, BOLD_LINE, part)
    else if (grid.unit >= FINE_GRID_PIXELS) fillBox(pen, FINE_LINE, part)
  }
  fillBox(pen, FLOOR, box)
  rule(x, { ...box, width: line })
  rule(y, { ...box, height: line })
  if (looks[owners[cell - grid.size] ?? -1])
    fillBox(pen, SHADOW, { ...box, height: Math.round(grid.unit / 3) })
}

/** Fills the half of a cell that lies at one corner. */
function fillHalf(pen: Pen, { x, y, width, height }: Box, isRight: boolean, isLow: boolean): void {
  const [nearX, farX] = isRight ? [x + width, x] : [x, x + width]
  const [nearY, farY] = isLow ? [y + height, y] : [y, y + height]
  fillPolygon(pen, [nearX, nearY, farX, nearY, nearX, farY], pen.fillStyle)
}

/** Each pattern repeats every two cells. */
const MOTIFS: Record<Pattern, (pen: Pen, box: Box, isEvenX: boolean, isEvenY: boolean) => void> = {
  dots(pen, { x, y, width, height }, isEvenX, isEvenY) {
    if (isEvenX === isEvenY) fillCircle(pen, x + width / 2, y + height / 2, width * 0.36, pen.fillStyle)
  },
  checks(pen, { x, y, width, height }, isEvenX, isEvenY) {
    if (isEvenX === isEvenY) pen.fillRect(x, y, width, height)
  },
  stripes: (pen, box, isEvenX, isEvenY) => fillHalf(pen, box, isEvenX === isEvenY, isEvenX === isEvenY),
  zigzag: (pen, box, isEvenX, isEvenY) => fillHalf(pen, box, isEvenX === isEvenY, isEvenY),
}
