import { pick, randomInt, type Random } from '#shared/engine/random.ts'
import type { Board } from './board.ts'
import type { Carve } from './floor-plan.ts'
import { shapeMirrored, type MirroredPlan } from './mirrored.ts'

export const ARCADE_SIZE = { width: 28, height: 31 } as const

const DOTS = { min: 210, max: 280 }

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
  const { tunnelRows, narrowRows } = pick(random, WAISTS)
  const lane = randomInt(random, 4, 6)
  const upperRows = pick(random, [
    [5, 8],
    [4, 8],
    [4, 7],
  ])
  return {
    width: ARCADE_SIZE.width,
    height: ARCADE_SIZE.height,
    xs: [1, lane, 9, 12, 15, 18, 27 - lane, 26],
    ys: [1, ...upperRows, 11, 14, 17, 20, 23, 26, 29],
    ring: { left: 2, top: 3, right: 5, bottom: 5 },
    tunnelRows,
    narrowRows,
    startRow: 7,
    loops: { min: 20, max: 26 },
    fewestBends: 20,
    largestBlock: 5,
  }
}

/** On the outer lanes, a little way from each corner. */
function placeEnergizers({ width, height }: MirroredPlan, board: Board): void {
  for (const x of [1, width - 2]) for (const y of [3, height - 4]) board.put(x, y, 'o')
}

/** A board that plays like the arcade's. A carving that does not make a good one is thrown away. */
export function buildArcade(carve: Carve, random: Random): string[] {
  for (;;) {
    const plan = planArcade(random)
    const board = shapeMirrored(plan, carve, random)
    const dots = board?.count('.') ?? 0
    if (!board || dots < DOTS.min || dots > DOTS.max) continue
    placeEnergizers(plan, board)
    return board.rows()
  }
}
