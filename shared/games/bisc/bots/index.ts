import { isKeyOf } from '#shared/engine/basics.ts'
import type { BotFactory } from '#shared/engine/game.ts'
import type { SteeringAction } from '#shared/grid/direction.ts'
import type { State } from '../state.ts'
import { Settler, type Temper } from './settler.ts'

function settler(temper: Temper): BotFactory<State, SteeringAction> {
  return { create: (seat, seed) => new Settler(seat, seed, temper) }
}

/** One strategy with six settings, weakest first. */
export const BOTS = {
  gentle: settler({
    routesTried: 2,
    longestLeg: 8,
    daring: 20,
    reactionSteps: 30,
    margin: -20,
    sight: 0,
    chase: 0,
    isMeek: true,
  }),
  easy: settler({
    routesTried: 3,
    longestLeg: 7,
    daring: 3,
    reactionSteps: 5,
    margin: -2,
    sight: 4,
    chase: 0,
  }),
  steady: settler({
    routesTried: 4,
    longestLeg: 9,
    daring: 2.5,
    reactionSteps: 3,
    margin: 1,
    sight: 8,
    chase: 0,
  }),
  keen: settler({
    routesTried: 5,
    longestLeg: 11,
    daring: 2,
    reactionSteps: 2,
    margin: 1,
    sight: 8,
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

export const BOT_NAMES = Object.keys(BOTS).filter((name) => isKeyOf(BOTS, name))
