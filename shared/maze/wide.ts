// A wide board whose halves can be carved apart: every carving has the same cells, spine, ring and tunnels.
import type { Random } from '#shared/engine/random.ts'
import type { Carve } from './floor-plan.ts'
import { shapeMirrored, type MirroredPlan } from './mirrored.ts'

export const WIDE_SIZE = { width: 35, height: 27 } as const

export const WIDE_PLAN: MirroredPlan = {
  ...WIDE_SIZE,
  xs: [1, 4, 7, 10, 13, 17, 21, 24, 27, 30, 33],
  ys: [1, 4, 7, 10, 13, 16, 19, 22, 25],
  ring: { left: 4, top: 3, right: 6, bottom: 5 },
  tunnelRows: [2, 6],
  narrowRows: [2, 6],
  startRow: 7,
  hasSpine: true,
  loops: { min: 31, max: 42 },
  fewestBends: 22,
  largestBlock: 4,
}

/** Mirrored, with a dot on every tile that may have one. */
export function buildWide(carve: Carve, random: Random): string[] {
  for (;;) {
    const board = shapeMirrored(WIDE_PLAN, carve, random)
    if (board) return board.rows()
  }
}
