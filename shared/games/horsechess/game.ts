import { z } from 'zod'
import { at, clamp, span } from '#shared/engine/basics.ts'
import type { Game } from '#shared/engine/game.ts'
import { BOTS } from './bots/index.ts'
import { debrief } from './debrief.ts'
import { goals } from './goals.ts'
import { learning } from './learning.ts'
import { MAX_CARRIED_POINTS, MAX_PLAYERS, MIN_PLAYERS, optionsSchema, type Options } from './options.ts'
import { leaderboardOf } from './rules.ts'
import { scene } from './scene.ts'
import { secrets } from './secrets.ts'
import { ACTIONS, start, type Action, type Event, type State } from './state.ts'
import { commands, step } from './step.ts'

export const game: Game<Options, State, Action, Event> = {
  id: 'horsechess',
  rulesVersion: 1,
  schemas: { options: optionsSchema, action: z.enum(ACTIONS) },
  parameters: ['match'],
  pace: () => 'turn-based',
  start,
  step,
  standing: ({ phase, seat, scores }) =>
    phase === 'over'
      ? { status: 'GAME_OVER', scores: [...scores], winner: seat, toAct: [] }
      : { status: 'GAME_ALIVE', scores: [...scores], winner: null, toAct: [seat] },
  scene,
  commands,
  leaderboard: leaderboardOf,
  daily: () => optionsSchema.parse({ match: 'quick' }),
  bots: BOTS,
  debrief,
  learning,
  goals,
  secrets,
  seating: {
    counts: () => span(MIN_PLAYERS, MAX_PLAYERS),
    count: (options) => options.players,
    withCount: (options, players) => ({ ...options, players }),
    opponent: 'classic',
  },
  rankedScore: (state, seat) => at(state.scores, seat) - at(state.carried, seat),
  rematch: (options, state) => ({
    ...options,
    carried: state.scores.map((score) => clamp(score, -MAX_CARRIED_POINTS, MAX_CARRIED_POINTS)),
  }),
}
