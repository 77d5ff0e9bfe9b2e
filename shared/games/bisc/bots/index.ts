import type { BotFactory } from '#shared/engine/game.ts'
import type { SteeringAction } from '#shared/grid/direction.ts'
import type { State } from '../state.ts'
import { Settler, type Temper } from './settler.ts'

function settler(temper: Temper): BotFactory<State, SteeringAction> {
  return { create: (seat, seed) => new Settler(seat, seed, temper) }
}

/** One way of playing, in three tempers. */
export const BOTS = {
  easy: settler({
    routesTried: 3,
    longestLeg: 7,
    daring: 3,
    reactionSteps: 5,
    margin: -2,
    sight: 4,
    chase: 0,
  }),
  normal: settler({
    routesTried: 6,
    longestLeg: 12,
    daring: 2,
    reactionSteps: 2,
    margin: 2,
    sight: 10,
    chase: 0,
  }),
  hard: settler({
    routesTried: 20,
    longestLeg: 30,
    daring: 1.5,
    reactionSteps: 1,
    margin: 2,
    sight: 30,
    chase: 2,
  }),
}
