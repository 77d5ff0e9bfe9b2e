import { glowing, withAlpha, type Box, type Pen } from '#renderer/stage/paint.ts'
import { strokeLine } from '#renderer/stage/shapes.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import { cellBeyond, GATE, WALL, type Terrain } from '#shared/games/bisc/terrain.ts'
import { DIRECTIONS, DX, DY, type Direction } from '#shared/grid/direction.ts'
import type { Grid } from './grid.ts'

const STONE = { face: '#666fa8', joint: '#59619a', rim: '#c3c9f2', lip: '#2b3060' }
const PIT = { depth: '#000000', rim: COLOURS.brand }
const GATE_COLOUR = COLOURS.text

export function fillBox(pen: Pen, colour: string, { x, y, width, height }: Box): void {
  pen.fillStyle = colour
  pen.fillRect(x, y, width, height)
}

/** A strip along the inside of one of a box's sides. */
export function edgeOf(box: Box, side: Direction, depth: number): Box {
  const x = side === 'RIGHT' ? box.x + box.width - depth : box.x
  const y = side === 'DOWN' ? box.y + box.height - depth : box.y
  return DX[side] === 0 ? { ...box, y, height: depth } : { ...box, x, width: depth }
}

/** One cell of a wall, which stands up from the floor, or of a hole, whose rim glows. */
export function paintObstacle(pen: Pen, grid: Grid, terrain: Terrain, cell: number): void {
  const { x, y } = grid.place(cell)
  const box = grid.box(x, y)
  const mark = terrain.marks[cell]
  const rim = Math.max(1, Math.round(grid.unit / 8))
  const openSides = DIRECTIONS.filter((side) => {
    const next = cellBeyond(terrain, cell, side)
    return next !== undefined && (terrain.marks[next] ?? mark) !== mark
  })
  if (mark === WALL) {
    fillBox(pen, (Math.floor(x / 2) + y) % 2 === 0 ? STONE.face : STONE.joint, box)
    for (const side of openSides) {
      const isLit = side === 'UP' || side === 'LEFT'
      fillBox(pen, isLit ? STONE.rim : STONE.lip, edgeOf(box, side, side === 'DOWN' ? 2 * rim : rim))
    }
    return
  }
  fillBox(pen, PIT.depth, box)
  for (const side of openSides) {
    for (const depth of [0.75, 0.5, 0.3])
      fillBox(pen, withAlpha(PIT.rim, 0.13), edgeOf(box, side, Math.round(depth * grid.unit)))
    fillBox(pen, PIT.rim, edgeOf(box, side, rim))
  }
}

/** The side of a cell on which the border lies, if it does. */
function outwardOf({ size }: Grid, x: number, y: number): Direction | undefined {
  return DIRECTIONS.find((side) => [x + DX[side], y + DY[side]].some((index) => index < 0 || index >= size))
}

/** An arrow out of the arena, over whatever is on the cell. */
export function paintGate(pen: Pen, grid: Grid, cell: number): void {
  const place = grid.place(cell)
  const side = outwardOf(grid, place.x, place.y) ?? 'UP'
  const { x, y } = grid.centre(place)
  const [forwardX, forwardY] = [DX[side] * grid.unit * 0.15, DY[side] * grid.unit * 0.15]
  const wing = (sign: number): number[] => [
    x - forwardX + 2 * sign * forwardY,
    y - forwardY + 2 * sign * forwardX,
  ]
  strokeLine(pen, [...wing(1), x + forwardX, y + forwardY, ...wing(-1)], GATE_COLOUR, grid.unit / 7)
}

/** The lit border, just outside the cells. It is open at the gates. */
export function paintBorder(
  pen: Pen,
  grid: Grid,
  { size, marks }: Terrain,
  colour: string,
  line: number,
): void {
  const path = new Path2D()
  for (let along = 0; along < size; along++) {
    const ends = {
      UP: [along, 0],
      DOWN: [along, size - 1],
      LEFT: [0, along],
      RIGHT: [size - 1, along],
    } as const
    for (const side of DIRECTIONS) {
      const [x, y] = ends[side]
      if (marks[y * size + x] === GATE) continue
      const edge = edgeOf(grid.box(x, y), side, 0)
      path.rect(edge.x - line, edge.y - line, edge.width + 2 * line, edge.height + 2 * line)
    }
  }
  pen.fillStyle = colour
  glowing(pen, colour, 3 * line, () => pen.fill(path))
}
