import { z } from 'zod'
import { count } from '#shared/engine/leaderboards.ts'
import { defineMode } from '#shared/engine/mode.ts'
import type { SteeringAction } from '#shared/grid/direction.ts'
import { calm } from './modes.ts'
import type { Options } from './options.ts'
import { SIZE, start, type Event, type State } from './state.ts'

/** The wind blows the firefly a column to the right, once in so many ticks. */
type Wind = { lull: number }

export const windy = defineMode<Options, State, SteeringAction, Event>({
  ...calm,
  id: 'windy',
  about: 'the wind blows the fireflies along',
  options: { own: { lull: z.int().min(2).max(16).default(4).describe('Ticks between two gusts') } },
  start: (options: Options & Wind, seed) => ({ ...start(options, seed), lull: options.lull }),
  step(state: State & Wind, actions, emit) {
    if (state.ticksLeft % state.lull === 0) state.firefly.x = (state.firefly.x + 1) % SIZE
    calm.step(state, actions, emit)
  },
  ranking: { id: ['windy', count('seconds'), count('lull', 'lull', 4)] },
})
