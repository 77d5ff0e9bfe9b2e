import { lerp } from '#shared/engine/basics.ts'
import { layoutOf } from '#shared/games/redshirt/deck.ts'
import type { State } from '#shared/games/redshirt/state.ts'
import { overshoot, type Walker } from '#shared/games/redshirt/walker.ts'
import { DX, DY } from '#shared/grid/direction.ts'
import type { Point } from '../sprites/ink.ts'

/** The centre of a walker, in cells from the deck's corner. */
function centreOf({ deck }: State, walker: Walker): Point {
  const [x, y] = layoutOf(deck).map.pointOf(walker.cell)
  const past = overshoot(walker)
  return [x + 0.5 + DX[walker.heading] * past, y + 0.5 + DY[walker.heading] * past]
}

export function placesOf(state: State): Point[] {
  return [state.crewman, ...state.enemies].map((walker) => centreOf(state, walker))
}

/** Anything more than a step is a transport, and is not drawn gliding. */
export function glide([fromX, fromY]: Point, [x, y]: Point, alpha: number): Point {
  return Math.hypot(x - fromX, y - fromY) > 0.5 ? [x, y] : [lerp(fromX, x, alpha), lerp(fromY, y, alpha)]
}
