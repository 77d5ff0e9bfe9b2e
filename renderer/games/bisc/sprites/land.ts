import { fillCircle, type Box, type Pen } from '#renderer/stage/paint.ts'
import { fillPolygon } from '#renderer/stage/shapes.ts'
import type { Grid } from './grid.ts'
import type { Look, Pattern } from './looks.ts'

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
  owners: ArrayLike<number>
}

/** Paints one cell, and nothing outside it. Its edges depend on the four cells beside it. */
export function paintCell(pen: Pen, land: Land, cell: number): void {
  const { grid, looks, owners } = land
  const { x, y } = grid.place(cell)
  const box = grid.box(x, y)
  const owner = owners[cell] ?? -1
  const look = looks[owner]
  if (!look) return paintFloor(pen, land, cell, box)

  fill(pen, look.land, box)
  pen.fillStyle = look.motif
  MOTIFS[look.pattern](pen, box, x % 2 === 0, y % 2 === 0)
  const rim = Math.max(1, Math.round(grid.unit / 10))
  const lip = Math.max(2, Math.round(grid.unit / 3.6))
  if (x === grid.size - 1 || owners[cell + 1] !== owner)
    fill(pen, look.lip, { ...box, x: box.x + box.width - rim, width: rim })
  if (x === 0 || owners[cell - 1] !== owner) fill(pen, look.bright, { ...box, width: rim })
  if (owners[cell - grid.size] !== owner) fill(pen, look.bright, { ...box, height: rim })
  if (owners[cell + grid.size] !== owner)
    fill(pen, look.lip, { ...box, y: box.y + box.height - lip, height: lip })
}

function paintFloor(pen: Pen, { grid, looks, owners }: Land, cell: number, box: Box): void {
  const { x, y } = grid.place(cell)
  const line = Math.max(1, Math.round(grid.unit / 24))
  const rule = (index: number, part: Box): void => {
    if (index % BOLD_LINE_EVERY === 0) fill(pen, BOLD_LINE, part)
    else if (grid.unit >= FINE_GRID_PIXELS) fill(pen, FINE_LINE, part)
  }
  fill(pen, FLOOR, box)
  rule(x, { ...box, width: line })
  rule(y, { ...box, height: line })
  if (looks[owners[cell - grid.size] ?? -1]) fill(pen, SHADOW, { ...box, height: Math.round(grid.unit / 3) })
}

function fill(pen: Pen, colour: string, { x, y, width, height }: Box): void {
  pen.fillStyle = colour
  pen.fillRect(x, y, width, height)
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
