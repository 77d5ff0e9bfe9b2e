import { count } from '#shared/engine/leaderboards.ts'
import { defineMode } from '#shared/engine/mode.ts'
import { STEERING_ACTIONS, type SteeringAction } from '#shared/grid/direction.ts'
import type { Options } from './options.ts'
import { SIZE, start, TICKS_PER_SECOND, type Event, type State } from './state.ts'
import { step } from './step.ts'

function chase({ net, firefly }: State): SteeringAction {
  if (net.x !== firefly.x) return net.x < firefly.x ? 'RIGHT' : 'LEFT'
  return net.y < firefly.y ? 'DOWN' : 'UP'
}

export const calm = defineMode<Options, State, SteeringAction, Event>({
  id: 'calm',
  about: 'each firefly waits to be caught',
  pace: () => TICKS_PER_SECOND,
  actions: STEERING_ACTIONS,
  start,
  step,
  standing: ({ score, ticksLeft }) => ({
    status: ticksLeft > 0 ? 'GAME_ALIVE' : 'GAME_OVER',
    scores: [score],
    winner: null,
    toAct: ticksLeft > 0 ? [0] : [],
  }),
  bots: { chaser: { create: () => ({ act: chase }) } },
  scene: ({ net, firefly }) => ({ net: [net.x, net.y], firefly: [firefly.x, firefly.y] }),
  learning: () => ({
    actions: STEERING_ACTIONS,
    shape: [4],
    observe: ({ net, firefly }, _seat, into) =>
      into.set([net.x, net.y, firefly.x, firefly.y].map((at) => at / SIZE)),
    reward: ({ points }) => points,
  }),
  ranking: { id: [count('seconds')] },
})
