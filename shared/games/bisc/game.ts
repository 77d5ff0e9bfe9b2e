import { z } from 'zod'
import { span } from '#shared/engine/basics.ts'
import type { Game } from '#shared/engine/game.ts'
import { pick, randomInt, seedRandom } from '#shared/engine/random.ts'
import { STEERING_ACTIONS, type SteeringAction } from '#shared/grid/direction.ts'
import { generateLayout } from './arenas/generate.ts'
import { layoutSchema, type Layout } from './arenas/layouts.ts'
import { BOTS } from './bots/index.ts'
import { debrief } from './debrief.ts'
import { GOALS } from './goals.ts'
import { learning } from './learning.ts'
import { DEFAULT_OPTIONS, MAX_PLAYERS, MIN_PLAYERS, optionsSchema, type Options } from './options.ts'
import { matchWinner, matchWinners } from './outcome.ts'
import { leaderboard, winningShare } from './ranking.ts'
import { scene } from './scene.ts'
import { seatsMoving, start, takeLayout, type Event, type State } from './state.ts'
import { isStepDue, step, ticksPerSecond } from './step.ts'
import { playerCount, TEAMS } from './teams.ts'

export const game: Game<Options, State, SteeringAction, Event, Layout> = {
  id: 'bisc',
  rulesVersion: 1,
  schemas: { options: optionsSchema, action: z.enum(STEERING_ACTIONS) },
  parameters: ['size'],
  pace: ticksPerSecond,
  start,
  step,
  standing: (state) => ({
    status: state.phase === 'over' ? 'GAME_OVER' : 'GAME_ALIVE',
    scores: state.players.map((player) => player.score),
    winner: matchWinner(state),
    ...(state.options.teams && { winners: matchWinners(state) }),
    toAct: isStepDue(state) ? seatsMoving(state) : [],
  }),
  scene,
  commands: () => STEERING_ACTIONS,
  leaderboard,
  rankedScore: winningShare,
  daily(seed) {
    const random = seedRandom(seed)
    return {
      ...DEFAULT_OPTIONS,
      players: randomInt(random, MIN_PLAYERS, MAX_PLAYERS),
      size: pick(random, [30, 40, 50]),
      timeLimit: pick(random, [60, 120]),
    }
  },
  bots: BOTS,
  debrief,
  learning,
  goals: GOALS,
  seating: {
    counts: ({ teams }) => (teams ? [MAX_PLAYERS] : span(MIN_PLAYERS, MAX_PLAYERS)),
    count: playerCount,
    withCount: (options, players) => (options.teams ? options : { ...options, players }),
    teams: ({ teams }) => (teams ? TEAMS : undefined),
    opponent: 'normal',
  },
  boards: {
    schema: layoutSchema,
    awaited: (state) => (state.awaitsLayout ? 1 : undefined),
    make: (_, seed) => generateLayout(seed),
    take: takeLayout,
  },
}
