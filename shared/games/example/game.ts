import { z } from 'zod'
import type { Game } from '#shared/engine/game.ts'
import { STEERING_ACTIONS, type SteeringAction } from '#shared/grid/direction.ts'
import { optionsSchema, type Options } from './options.ts'
import { start, TICKS_PER_SECOND, type Event, type State } from './state.ts'
import { step } from './step.ts'

function chase({ net, firefly }: State): SteeringAction {
  if (net.x !== firefly.x) return net.x < firefly.x ? 'RIGHT' : 'LEFT'
  return net.y < firefly.y ? 'DOWN' : 'UP'
}

export const game: Game<Options, State, SteeringAction, Event> = {
  id: 'example',
  rulesVersion: 1,
  schemas: { options: optionsSchema, action: z.enum(STEERING_ACTIONS) },
  parameters: [],
  pace: () => TICKS_PER_SECOND,
  start,
  step,
  standing: ({ score, ticksLeft }) => ({
    status: ticksLeft > 0 ? 'GAME_ALIVE' : 'GAME_OVER',
    scores: [score],
    winner: null,
    toAct: ticksLeft > 0 ? [0] : [],
  }),
  scene: ({ net, firefly }) => ({ net: [net.x, net.y], firefly: [firefly.x, firefly.y] }),
  commands: () => STEERING_ACTIONS,
  leaderboard: ({ seconds }) => String(seconds),
  daily: () => optionsSchema.parse({}),
  bots: { chaser: { create: () => ({ act: chase }) } },
}
