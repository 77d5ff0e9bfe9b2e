import { at, type Point } from '#shared/engine/basics.ts'
import { TICKS_PER_STEP, type Player, type State } from '#shared/games/bisc/state.ts'
import { isLeap } from '#shared/games/bisc/terrain.ts'
import { DX, DY } from '#shared/grid/direction.ts'
import type { Grid } from '../sprites/grid.ts'

/** As much of a state as a picture needs. */
export type Still = Pick<State, 'terrain' | 'owners' | 'players'>

/** How far a head has glided into the cell of its last step, from 0 to 1. */
export type Glide = (player: Player) => number

export interface Corner extends Point {
  /** The trail came here through a gate, so no line leads to it. */
  isLeap?: boolean
}

export function glideOf(state: State, alpha: number): number {
  if (state.phase !== 'playing' || state.steps === 0) return 1
  return (((state.tick - 1) % TICKS_PER_STEP) + alpha) / TICKS_PER_STEP
}

export function headPoint(grid: Grid, { x, y, heading }: Player, glide: number): Point {
  return grid.centre({ x: x - DX[heading] * (1 - glide), y: y - DY[heading] * (1 - glide) })
}

/** The ends and corners of a trail, from the edge of its owner's land to the gliding head. */
export function trailCorners(grid: Grid, state: Still, seat: number, glide: number): Corner[] {
  const player = at(state.players, seat)
  const { trail } = player
  const [first] = trail
  if (first === undefined) return []
  const stepBack = first - DX[player.heading] - DY[player.heading] * grid.size
  const sides = grid.around(first).filter((cell) => state.owners[cell] === seat)
  const straightBack = trail[1] === undefined ? stepBack : 2 * first - trail[1]
  const aside = trail.length > 1 ? sides[0] : undefined
  const home = grid.centreOf(sides.includes(straightBack) ? straightBack : (aside ?? first))
  const start = grid.centreOf(first)

  const corners: Corner[] = [{ x: (home.x + start.x) / 2, y: (home.y + start.y) / 2 }]
  for (let index = 0; index < trail.length - 1; index++) {
    const cell = at(trail, index)
    const next = at(trail, index + 1)
    const isStraight = cell - (trail[index - 1] ?? cell) === next - cell
    if (!isStraight) corners.push(grid.centreOf(cell))
    if (isLeap(state.terrain, cell, next))
      corners.push(threshold(grid, cell, next), { ...threshold(grid, next, cell), isLeap: true })
  }
  return [...corners, headPoint(grid, player, glide)]
}

/** Where the border lies beside a gate's cell: on the side away from its other end. */
function threshold(grid: Grid, cell: number, otherEnd: number): Point {
  const { x, y } = grid.place(cell)
  const other = grid.place(otherEnd)
  return grid.centre({ x: x + Math.sign(x - other.x) / 2, y: y + Math.sign(y - other.y) / 2 })
}
