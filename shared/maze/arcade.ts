import { at } from '#shared/engine/basics.ts'
import { pick, randomInt, type Random } from '#shared/engine/random.ts'
import type { Board } from './board.ts'
import type { Carve } from './floor-plan.ts'
import type { Lattice } from './lattice.ts'
import { shapeMirrored, type MirroredPlan } from './mirrored.ts'

export const ARCADE_SIZE = { width: 28, height: 31 } as const

const DOTS = { min: 210, max: 280 }
const MOST_LOOPS = 26

/** Which rows of cells have a tunnel, and which are narrowed round it. */
const WAISTS = [
  { tunnelRows: [4], narrowRows: [3, 4, 5] },
  { tunnelRows: [3], narrowRows: [3] },
  { tunnelRows: [4], narrowRows: [4] },
  { tunnelRows: [5], narrowRows: [5] },
  { tunnelRows: [2, 5], narrowRows: [2, 5] },
  { tunnelRows: [3, 6], narrowRows: [3, 6] },
  { tunnelRows: [2, 6], narrowRows: [2, 6] },
  { tunnelRows: [3, 5], narrowRows: [3, 4, 5] },
]

/** Cells are three or more tiles apart, so that every wall is thick enough to have an outline. */
function planArcade(random: Random): MirroredPlan {
  const lane = randomInt(random, 4, 6)
  const upperRows = pick(random, [
    [5, 8],
    [4, 8],
    [4, 7],
  ])
  return {
    ...ARCADE_SIZE,
    xs: [1, lane, 9, 12, 15, 18, 27 - lane, 26],
    ys: [1, ...upperRows, 11, 14, 17, 20, 23, 26, 29],
    ring: { left: 2, top: 3, right: 5, bottom: 5 },
    ...pick(random, WAISTS),
    startRow: 7,
    fewestLoops: 20,
    largestBlock: 5,
  }
}

/** On the outer lanes, a little way from each corner. A corner that the frame has swallowed can't happen. */
function placeEnergizers({ width, ys }: MirroredPlan, lattice: Lattice, board: Board): void {
  const lastRow = lattice.rows - 1
  const isLaneOpen = (row: number): boolean =>
    lattice.isOpen(lattice.cellAt(0, row), lattice.cellAt(0, row + 1))
  const upper = isLaneOpen(0) ? at(ys, 0) + 2 : at(ys, 1)
  const lower = isLaneOpen(lastRow - 1) ? at(ys, lastRow) - 2 : at(ys, lastRow - 1)
  for (const x of [1, width - 2]) for (const y of [upper, lower]) board.put(x, y, 'o')
}

/** A board that plays like the arcade's. A carving that leaves too few walls for one is thrown away. */
export function buildArcade(carve: Carve, random: Random): string[] {
  for (;;) {
    const plan = planArcade(random)
    const { board, lattice, loops } = shapeMirrored(plan, carve, random)
    if (loops > MOST_LOOPS) continue
    placeEnergizers(plan, lattice, board)
    const rows = board.rows()
    const dots = rows.join('').replace(/[^.o]+/g, '').length
    if (dots >= DOTS.min && dots <= DOTS.max) return rows
  }
}
