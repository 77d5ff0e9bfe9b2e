import { at, range } from '#shared/engine/basics.ts'
import { shuffled, type Random } from '#shared/engine/random.ts'
import { Blocks } from './blocks.ts'
import { Board } from './board.ts'
import { countBends, isTrap } from './corridors.ts'
import { placeOf, type Carve, type FloorPlan } from './floor-plan.ts'
import { Lattice, type Link } from './lattice.ts'

/** The plan of a board whose two halves mirror each other. Rows are rows of cells. */
export interface MirroredPlan extends FloorPlan {
  tunnelRows: readonly number[]
  /** Rows whose outermost cells are part of the frame. A tunnel runs through such a row. */
  narrowRows: readonly number[]
  /** The player starts in the middle of it. */
  startRow: number
  /** Whether the middle one of an odd number of columns is open from end to end. Then any two halves fit together. */
  hasSpine?: boolean
  loops: { min: number; max: number }
  /** With too few bends, a board is a dull grid of streets. */
  fewestBends: number
  /** In squares of the lattice. */
  largestBlock: number
}

function mirrorOf(lattice: Lattice, cell: number): number {
  return cell + lattice.columns - 1 - 2 * lattice.columnOf(cell)
}

/** A link and its mirror image; or the link alone, if it is its own. */
function withMirror(lattice: Lattice, link: Link): Link[] {
  const [from, to] = [mirrorOf(lattice, link[0]), mirrorOf(lattice, link[1])]
  return Math.min(from, to) === link[0] ? [link] : [link, from < to ? [from, to] : [to, from]]
}

/**
 * The walls that the algorithm left standing in its half, then those between the halves. Coming last, these turn
 * the bars that lie across the middle into Ts; any sooner, and they would join into one spine.
 */
function wallsToKeep(half: Lattice, lattice: Lattice, random: Random): Link[] {
  const widen = (cell: number): number => lattice.cellAt(half.columnOf(cell), half.rowOf(cell))
  const standing = half.links().filter(([from, to]) => !half.isOpen(from, to))
  const inner = range(half.rows).map((row) => lattice.cellAt(half.columns - 1, row))
  const between = lattice.columns % 2 === 0 ? inner : []
  return [
    ...shuffled(random, standing).map(([from, to]): Link => [widen(from), widen(to)]),
    ...shuffled(random, between).map((cell): Link => [cell, cell + 1]),
  ]
}

/** The way across the middle of the start's row, the spine and the ring are never shut. */
function isReserved(plan: MirroredPlan, lattice: Lattice, [from, to]: Link): boolean {
  if (plan.hasSpine && from === mirrorOf(lattice, from) && to === mirrorOf(lattice, to)) return true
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

function tryToClose(plan: MirroredPlan, lattice: Lattice, blocks: Blocks, walls: readonly Link[]): boolean {
  const [from, to] = at(walls, 0)
  for (const link of walls) lattice.close(link[0], link[1])
  const isHarmless =
    !isTrap(lattice, from) && !isTrap(lattice, to) && blocks.tryToFuse(walls, plan.largestBlock)
  if (!isHarmless) for (const link of walls) lattice.open(link[0], link[1])
  return isHarmless
}

/**
 * Has half the board carved, mirrors it, and opens every wall that would make a dead end, an area with one way in,
 * a trap or too large a block. It works from the other end: all walls are opened, and the harmless ones put back.
 * Gives nothing if too few walls are left for a good board.
 */
export function shapeMirrored(plan: MirroredPlan, carve: Carve, random: Random): Board | undefined {
  const half = carve(plan, Math.ceil(plan.xs.length / 2))
  const lattice = new Lattice(plan.xs.length, plan.ys.length)
  const links = lattice.links()
  const blocks = new Blocks(lattice)
  let loops = (lattice.columns - 1) * (lattice.rows - 1) + plan.tunnelRows.length

  const solid: boolean[] = []
  for (let cell = 0; cell < lattice.size; cell++) solid.push(isSolid(plan, lattice, cell))
  lattice.removeAllWalls()
  for (const link of links) {
    if (!solid[link[0]] && !solid[link[1]]) continue
    lattice.close(...link)
    if (blocks.fuse(link)) loops--
  }

  for (const wall of wallsToKeep(half, lattice, random)) {
    if (!lattice.isOpen(...wall) || isReserved(plan, lattice, wall)) continue
    const walls = withMirror(lattice, wall)
    if (loops - walls.length >= plan.loops.min && tryToClose(plan, lattice, blocks, walls))
      loops -= walls.length
  }
  const isGood = loops <= plan.loops.max && countBends(lattice) >= plan.fewestBends
  return isGood ? draw(plan, lattice, links) : undefined
}

/** Dotted corridors, the house in its bare ring, bare tunnels and the start. */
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
