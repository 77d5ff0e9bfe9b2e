import { z } from 'zod'
import type { Game } from '#shared/engine/game.ts'
import { BOTS } from './bots/index.ts'
import { FRAMES_PER_SECOND } from './field.ts'
import { levelIdOf, readLevel } from './level-file.ts'
import { levelSchema, type Level } from './level.ts'
import { builtInNumber } from './levels/campaign.ts'
import { makeLevel } from './levels/index.ts'
import { optionsSchema, type Options } from './options.ts'
import { scene } from './scene.ts'
import { ACTIONS, beginLevel, COMMANDS, start, type Action, type Event, type State } from './state.ts'
import { step } from './step.ts'

const ONLY_SEAT = [0]

export const game: Game<Options, State, Action, Event, Level> = {
  id: 'arkanoid',
  rulesVersion: 1,
  schemas: { options: optionsSchema, action: z.enum(ACTIONS) },
  parameters: ['difficulty', 'level'],
  pace: () => FRAMES_PER_SECOND,
  start,
  step,
  standing: ({ status, score, level }) => ({
    status,
    scores: [score],
    winner: status === 'GAME_PASS' ? 0 : null,
    level,
    toAct: ONLY_SEAT,
  }),
  scene,
  commands: () => COMMANDS,
  leaderboard: ({ mode, difficulty, startLevel }) =>
    mode === 'classic' || startLevel > 1 ? undefined : `${mode}-${difficulty.toLowerCase()}`,
  daily: () => optionsSchema.parse({ mode: 'endless', difficulty: 'NORMAL' }),
  bots: BOTS,
  boards: {
    schema: levelSchema,
    awaited: (state) => (state.phase === 'loading' ? state.level : undefined),
    make: makeLevel,
    take: beginLevel,
  },
  levelFiles: {
    named: (options) => (options.mode === 'classic' ? options.level : undefined),
    isBuiltIn: (id) => builtInNumber(id) !== undefined,
    // Only the file's id is kept: a replay that is passed on should not tell where its level was stored.
    withFile: (options, fileName, bytes) => ({
      ...options,
      level: levelIdOf(fileName),
      bricks: readLevel(fileName, bytes),
    }),
  },
}
