import { z } from 'zod'
import type { Game } from '#shared/engine/game.ts'
import { STEERING_ACTIONS } from '#shared/grid/direction.ts'
import { TICKS_PER_SECOND } from './actor.ts'
import { BOTS } from './bots/index.ts'
import { debrief } from './debrief.ts'
import { goals } from './goals.ts'
import { learning } from './learning.ts'
import { mazeSchema } from './mazes.ts'
import { rulesOf } from './modes.ts'
import { MIXED, optionsSchema, VERSUS_SEATS, type Options } from './options.ts'
import { leaderboard, rankedScore } from './ranking.ts'
import type { Action, Event, State } from './state.ts'

export const game: Game<Options, State, Action, Event, string[]> = {
  id: 'pacman',
  rulesVersion: 1,
  schemas: { options: optionsSchema, action: z.enum(STEERING_ACTIONS) },
  parameters: [],
  pace: () => TICKS_PER_SECOND,
  start: (options, seed) => rulesOf(options).start(options, seed),
  step: (state, actions, emit) => rulesOf(state.options).step(state, actions, emit),
  standing: (state) => rulesOf(state.options).standing(state),
  scene: (state, seat) => rulesOf(state.options).scene(state, seat),
  commands: () => STEERING_ACTIONS,
  leaderboard,
  rankedScore,
  daily: () => optionsSchema.parse({ algorithm: MIXED }),
  bots: BOTS,
  debrief,
  learning,
  goals,
  seating: {
    counts: ({ mode }) => (mode === 'versus' ? VERSUS_SEATS : [1]),
    count: ({ mode, players }) => (mode === 'versus' ? players : 1),
    withCount: (options, players) => (options.mode === 'versus' ? { ...options, players } : options),
    opponent: 'greedy',
  },
  boards: {
    schema: mazeSchema,
    awaited: (state) => (rulesOf(state.options).isAwaitingBoard(state) ? state.level : undefined),
    make: (options, seed, level) => rulesOf(options).makeBoard(options, seed, level),
    take: (state, board) => rulesOf(state.options).takeBoard(state, board),
  },
}
