import { at, type Point } from '#shared/engine/basics.ts'
import { TICKS_PER_STEP, type Player, type State } from '#shared/games/bisc/state.ts'
import { DX, DY } from '#shared/grid/direction.ts'
import type { Grid } from '../sprites/grid.ts'

/** As much of a state as a picture needs. */
export type Arena = Pick<State, 'owners' | 'players'>

/** How far the heads have glided into the cells of their last step, from 0 to 1. */
export function glideOf(state: State, alpha: number): number {
  if (state.phase !== 'playing' || state.steps === 0) return 1
  return (((state.tick - 1) % TICKS_PER_STEP) + alpha) / TICKS_PER_STEP
}

export function headPoint(grid: Grid, { x, y, heading }: Player, glide: number): Point {
  return grid.centre({ x: x - DX[heading] * (1 - glide), y: y - DY[heading] * (1 - glide) })
}

/** The ends and corners of a trail, from the edge of its owner's land to the gliding head. */
export function trailCorners(grid: Grid, state: Arena, seat: number, glide: number): Point[] {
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

  const corners = [{ x: (home.x + start.x) / 2, y: (home.y + start.y) / 2 }]
  for (let index = 0; index < trail.length - 1; index++) {
    const cell = at(trail, index)
    const isStraight = cell - (trail[index - 1] ?? cell) === at(trail, index + 1) - cell
    if (!isStraight) corners.push(grid.centreOf(cell))
  }
  return [...corners, headPoint(grid, player, glide)]
}
