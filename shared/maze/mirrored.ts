import { at } from '#shared/engine/basics.ts'
import { shuffled, type Random } from '#shared/engine/random.ts'
import { Blocks } from './blocks.ts'
import { Board } from './board.ts'
import { placeOf, type Carve, type FloorPlan } from './floor-plan.ts'
import { Lattice, type Link } from './lattice.ts'

/** The plan of a board whose two halves mirror each other. Rows are rows of cells. */
export interface MirroredPlan extends FloorPlan {
  tunnelRows: readonly number[]
  /** Rows whose outermost cells are part of the frame. A tunnel runs through such a row. */
  narrowRows: readonly number[]
  /** The player starts in the middle of it. */
  startRow: number
  /** Walls are kept until this few loops are left, if there are walls enough. */
  fewestLoops: number
  /** In squares of the lattice. Smaller blocks mean shorter ways between junctions. */
  largestBlock: number
}

export interface Shaped {
  /** Dotted corridors, a bare ring round the house, bare tunnels and the start. */
  board: Board
  lattice: Lattice
  loops: number
}

/** A link and its mirror image; or the link alone, if it is its own. */
function withMirror(lattice: Lattice, link: Link): Link[] {
  const mirror = (cell: number): number => cell + lattice.columns - 1 - 2 * lattice.columnOf(cell)
  const [from, to] = [mirror(link[0]), mirror(link[1])]
  return Math.min(from, to) === link[0] ? [link] : [link, from < to ? [from, to] : [to, from]]
}

/** The walls that the algorithm left standing in its half, and those between the halves. */
function wallsOf(half: Lattice, lattice: Lattice): Link[] {
  const inHalf = (cell: number): number => half.cellAt(lattice.columnOf(cell), lattice.rowOf(cell))
  return lattice.links().filter(([from, to]) => {
    if (lattice.columnOf(to) < half.columns) return !half.isOpen(inHalf(from), inHalf(to))
    return lattice.columnOf(from) + lattice.columnOf(to) === lattice.columns - 1
  })
}

/** The way across the middle of the start's row, and the ring, are never shut. */
function isReserved(plan: MirroredPlan, lattice: Lattice, [from, to]: Link): boolean {
  const isAcrossStart = to === from + 1 && lattice.rowOf(from) === plan.startRow
  if (isAcrossStart && lattice.columnOf(to) === Math.floor(lattice.columns / 2)) return true
  return placeOf(plan, lattice, from) === 'ring' && placeOf(plan, lattice, to) === 'ring'
}

function isSolid(plan: MirroredPlan, lattice: Lattice, cell: number): boolean {
  const isOutermost = lattice.columnOf(cell) % (lattice.columns - 1) === 0
  return isOutermost
    ? plan.narrowRows.includes(lattice.rowOf(cell))
    : placeOf(plan, lattice, cell) === 'house'
}

/** The frame takes only single squares, as stubs: more would eat the board away from outside. */
function staysSmall(plan: MirroredPlan, blocks: Blocks, twins: readonly Link[]): boolean {
  const fused = new Set(twins.flatMap((link) => blocks.beside(link)))
  const [first, second] = blocks.beside(at(twins, 0))
  if (fused.has(blocks.frame)) return blocks.area(first === blocks.frame ? second : first) === 1
  const parts = fused.size === 4 ? [first, second] : [...fused]
  return parts.reduce((area, block) => area + blocks.area(block), 0) <= plan.largestBlock
}

/**
 * Has half the board carved, mirrors it, and opens every wall that would make a dead end, an area with one way in
 * or too large a block. It works from the other end: all walls are opened, and the harmless ones put back.
 */
export function shapeMirrored(plan: MirroredPlan, carve: Carve, random: Random): Shaped {
  const half = carve(plan, Math.ceil(plan.xs.length / 2))
  const lattice = new Lattice(plan.xs.length, plan.ys.length)
  const blocks = new Blocks(lattice)
  const links = lattice.links()
  let loops = (lattice.columns - 1) * (lattice.rows - 1) + plan.tunnelRows.length

  lattice.removeAllWalls()
  for (const link of links) {
    if (!isSolid(plan, lattice, link[0]) && !isSolid(plan, lattice, link[1])) continue
    const [first, second] = blocks.beside(link)
    if (first !== second) loops--
    blocks.fuse(link)
    lattice.close(...link)
  }

  for (const wall of shuffled(random, wallsOf(half, lattice))) {
    if (!lattice.isOpen(...wall) || isReserved(plan, lattice, wall)) continue
    const twins = withMirror(lattice, wall)
    if (loops - twins.length < plan.fewestLoops) continue
    if (!staysSmall(plan, blocks, twins) || !blocks.tryToFuse(twins)) continue
    for (const link of twins) lattice.close(...link)
    loops -= twins.length
  }
  return { board: draw(plan, lattice, links), lattice, loops }
}

function draw(plan: MirroredPlan, lattice: Lattice, links: readonly Link[]): Board {
  const { width, xs, ys } = plan
  const board = new Board(plan)
  board.dig(lattice, links, '.')
  board.buildHouse()
  for (const row of plan.tunnelRows) {
    const [y, length] = [at(ys, row), at(xs, 1)]
    board.fill({ left: 0, top: y, right: length - 1, bottom: y }, '_')
    board.fill({ left: width - length, top: y, right: width - 1, bottom: y }, '_')
  }
  board.put(Math.floor(width / 2), at(ys, plan.startRow), '_')
  board.put(Math.floor((width - 1) / 2), at(ys, plan.startRow), 'P')
  return board
}
