import { at, range } from '#shared/engine/basics.ts'
import { Board } from './board.ts'
import type { Carve, FloorPlan } from './floor-plan.ts'
import { openLoops, type Loops } from './loops.ts'

/** From this many tiles each way there is room for the larger house. */
const ROOMY_SIDE = 25

/** Cells lie on every second tile. An even side has a tile to spare, which thickens the walls at its middle. */
function cellTiles(side: number): number[] {
  const count = Math.floor((side - 1) / 2)
  const spare = side - 1 - 2 * count
  return range(count).map((cell) => 1 + 2 * cell + (cell >= count / 2 ? spare : 0))
}

function planLabyrinth(width: number, height: number): FloorPlan {
  const [xs, ys] = [cellTiles(width), cellTiles(height)]
  const [across, down] = Math.min(width, height) >= ROOMY_SIDE ? [4, 3] : [3, 2]
  const left = Math.ceil((xs.length - 1 - across) / 2)
  const top = Math.floor((ys.length - 1 - down) / 2)
  return { width, height, xs, ys, ring: { left, top, right: left + across, bottom: top + down } }
}

/** The algorithm's own maze, with the house set into its middle. */
export function buildLabyrinth(width: number, height: number, carve: Carve, loops: Loops): string[] {
  const plan = planLabyrinth(width, height)
  const { xs, ys, ring } = plan
  const lattice = carve(plan, xs.length)
  openLoops(plan, lattice, loops)

  const board = new Board(plan)
  board.dig(lattice, lattice.links(), '.')
  // The ring meets every corridor that the house cuts, so nothing is cut off.
  board.buildHouse()
  for (const x of [1, width - 2]) for (const y of [1, height - 2]) board.put(x, y, 'o')
  board.put(at(xs, Math.floor((ring.left + ring.right) / 2)), at(ys, ring.bottom + 2), 'P')
  return board.rows()
}
