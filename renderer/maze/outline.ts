import type { Box } from '#renderer/stage/paint.ts'
import { at } from '#shared/engine/basics.ts'

/** A point of the tile grid at which a wall's edge turns, and the diagonal that leads from it into the wall. */
interface Corner {
  x: number
  y: number
  inX: number
  inY: number
}

export type IsWall = (x: number, y: number) => boolean

/** Whole tiles. */
export type Area = Box

/** Tells the tiles whose character is one of `marks`. */
export function wallsOf(rows: readonly string[], marks: string): IsWall {
  return (x, y) => {
    const mark = rows[y]?.[x]
    return mark !== undefined && marks.includes(mark)
  }
}

/** The edge of every piece of wall in an area, and of every hole in one, as a closed loop of corners. */
export function traceWalls(area: Area, isWall: IsWall): Corner[][] {
  const [right, bottom] = [area.x + area.width, area.y + area.height]
  const isSolid: IsWall = (x, y) => x >= area.x && x < right && y >= area.y && y < bottom && isWall(x, y)
  const tracedTops = new Set<number>()
  const key = (x: number, y: number): number => y * area.width + x
  const loops: Corner[][] = []
  for (let y = area.y; y < bottom; y++) {
    for (let x = area.x; x < right; x++) {
      if (!isSolid(x, y) || isSolid(x, y - 1) || tracedTops.has(key(x, y))) continue
      loops.push(traceLoop(x, y, isSolid, (topX, topY) => tracedTops.add(key(topX, topY))))
    }
  }
  return loops
}

/** Walks from the top of a tile, with one hand on the wall to the right, until it is back there. */
function traceLoop(
  startX: number,
  startY: number,
  isWall: IsWall,
  passTop: (x: number, y: number) => void,
): Corner[] {
  const corners: Corner[] = []
  let [x, y, dx, dy] = [startX, startY, 1, 0]
  const isWallAhead = (side: number): boolean =>
    isWall(x + Math.min(0, dx - side * dy), y + Math.min(0, dy + side * dx))
  do {
    if (dx === 1) passTop(x, y)
    x += dx
    y += dy
    if (isWallAhead(1) && !isWallAhead(-1)) continue
    const turn = isWallAhead(1) ? -1 : 1
    const [nextDx, nextDy] = [-turn * dy, turn * dx]
    corners.push({ x, y, inX: -dy - nextDy, inY: dx + nextDx })
    dx = nextDx
    dy = nextDy
  } while (x !== startX || y !== startY || dx !== 1)
  return corners
}

/** What `addOutline` draws with: a `Path2D`, or a pen. */
type PathMaker = Pick<CanvasPath, 'moveTo' | 'arcTo' | 'closePath'>

/** In tiles: how far inside its tiles a wall is drawn (0.5 at most), and how round its corners are. */
interface OutlineStyle {
  inset: number
  radius: number
}

/** A wall of one tile keeps some width and its corners, or it would be taken for a dot. */
const PILLAR: OutlineStyle = { inset: 0.24, radius: 0.08 }

function isPillar(loop: readonly Corner[]): boolean {
  const { x, y, inX, inY } = at(loop, 0)
  return loop.length === 4 && at(loop, 2).x === x + inX && at(loop, 2).y === y + inY
}

/** Adds loops to a path, in tiles, as continuous rounded outlines. Filling it leaves the holes open. */
export function addOutline(path: PathMaker, loops: readonly Corner[][], style: OutlineStyle): void {
  for (const loop of loops) {
    const { inset, radius } = isPillar(loop) && style.inset > PILLAR.inset ? PILLAR : style
    const points = loop.map(({ x, y, inX, inY }) => ({ x: x + inX * inset, y: y + inY * inset }))
    points.forEach((point, index) => {
      const before = at(points, (index + points.length - 1) % points.length)
      const after = at(points, (index + 1) % points.length)
      const room = Math.min(...[before, after].map(({ x, y }) => Math.hypot(x - point.x, y - point.y)))
      if (index === 0) path.moveTo((before.x + point.x) / 2, (before.y + point.y) / 2)
      path.arcTo(point.x, point.y, after.x, after.y, Math.min(radius, room / 2))
    })
    path.closePath()
  }
}

/** All the walls of an area as one path, in tiles. */
export function outlinePath(area: Area, isWall: IsWall, style: OutlineStyle): Path2D {
  const path = new Path2D()
  addOutline(path, traceWalls(area, isWall), style)
  return path
}
