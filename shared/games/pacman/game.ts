import { z } from 'zod'
import type { Game } from '#shared/engine/game.ts'
import { STEERING_ACTIONS } from '#shared/grid/direction.ts'
import { generateMaze } from '#shared/maze/generate.ts'
import { TICKS_PER_SECOND } from './actor.ts'
import { BOTS } from './bots/index.ts'
import { mazeRequest, mazeSchema } from './mazes.ts'
import { leaderboard, MIXED, optionsSchema, type Options } from './options.ts'
import { startLevel } from './rounds.ts'
import { scene } from './scene.ts'
import { start, type Action, type Event, type State } from './state.ts'
import { step } from './step.ts'

export const game: Game<Options, State, Action, Event, string[]> = {
  id: 'pacman',
  rulesVersion: 1,
  schemas: { options: optionsSchema, action: z.enum(STEERING_ACTIONS) },
  parameters: [],
  pace: () => TICKS_PER_SECOND,
  start,
  step,
  standing: ({ phase, score, level }) => ({
    status: phase === 'over' ? 'GAME_OVER' : 'GAME_ALIVE',
    scores: [score],
    winner: null,
    level,
    toAct: phase === 'over' ? [] : [0],
  }),
  scene,
  commands: () => STEERING_ACTIONS,
  leaderboard,
  daily: () => optionsSchema.parse({ algorithm: MIXED }),
  bots: BOTS,
  boards: {
    schema: mazeSchema,
    awaited: ({ phase, level }) => (phase === 'waiting' ? level : undefined),
    make: (options, seed, level) => generateMaze(mazeRequest(options, seed, level)),
    take: startLevel,
  },
}
