import { z } from 'zod'
import { range } from '#shared/engine/basics.ts'
import type { Bot, BotFactory, Game } from '#shared/engine/game.ts'
import { debrief } from './debrief.ts'
import { ACTIONS as DELUXE_ACTIONS, type Action as DeluxeAction } from './deluxe/actions.ts'
import { debrief as deluxeDebrief } from './deluxe/debrief.ts'
import { worldOf } from './deluxe/field.ts'
import { DELUXE_EXTENSION } from './deluxe/level-file.ts'
import { boardSchema, type Board as DeluxeBoard } from './deluxe/level.ts'
import { deluxeRules } from './deluxe/rules.ts'
import type { Event as DeluxeEvent, State as DeluxeState } from './deluxe/state.ts'
import { goals } from './goals.ts'
import { levelIdOf } from './level-file.ts'
import { levelSchema, type Level } from './level.ts'
import { builtInNumber } from './levels/campaign.ts'
import { optionsSchema, type Mode, type Options } from './options.ts'
import { classicRules, type BotName, type Rules } from './rules.ts'
import { ACTIONS, type Action, type Event, type State } from './state.ts'

export type AnyState = State | DeluxeState
export type AnyAction = Action | DeluxeAction
export type AnyEvent = Event | DeluxeEvent
type AnyBoard = Level | DeluxeBoard

/** Takes options or a state. */
function rulesOf({ mode }: { mode: Mode }): Rules<AnyState, AnyAction, AnyEvent, AnyBoard> {
  return mode === 'deluxe' ? deluxeRules : classicRules
}

export function isDeluxe(state: AnyState): state is DeluxeState {
  return state.mode === 'deluxe'
}

/** A bot learns the mode from the first state that it sees. */
function botCalled(name: BotName): BotFactory<AnyState, AnyAction> {
  return {
    create(seat, seed) {
      let bot: Bot<AnyState, AnyAction> | undefined
      return { act: (state) => (bot ??= rulesOf(state).bots[name].create(seat, seed)).act(state) }
    },
  }
}

function countSeats(options: Options): number {
  return rulesOf(options).seatCounts.includes(options.players) ? options.players : 1
}

function reached({ startLevel }: Options, state: AnyState): number | undefined {
  return isDeluxe(state) && !state.isOwnLevel && startLevel === 1 ? worldOf(state.level) : undefined
}

export const game: Game<Options, AnyState, AnyAction, AnyEvent, AnyBoard> = {
  id: 'arkanoid',
  rulesVersion: 1,
  schemas: { options: optionsSchema, action: z.enum([...ACTIONS, ...DELUXE_ACTIONS]) },
  parameters: ['difficulty', 'level'],
  pace: (options) => rulesOf(options).ticksPerSecond,
  start: (options, seed, version) => rulesOf(options).start(options, seed, version),
  step: (state, actions, emit) => rulesOf(state).step(state, actions, emit),
  standing: (state) => rulesOf(state).standing(state),
  scene: (state, seat) => rulesOf(state).scene(state, seat),
  commands: (state) => rulesOf(state).commands,
  leaderboard: (options, seats) => rulesOf(options).leaderboard(options, seats),
  daily: () => optionsSchema.parse({ mode: 'endless', difficulty: 'NORMAL' }),
  bots: { catcher: botCalled('catcher'), slicer: botCalled('slicer') },
  learning: (options) => rulesOf(options).learning,
  seating: {
    counts: (options) => rulesOf(options).seatCounts,
    count: countSeats,
    withCount: (options, players) => ({ ...options, players }),
    teams: (options) => [range(countSeats(options))],
    opponent: 'slicer',
  },
  boards: {
    schema: z.union([levelSchema, boardSchema]),
    awaited: (state) => (state.phase === 'loading' ? state.level : undefined),
    make: (options, seed, level) => rulesOf(options).makeBoard(options, seed, level),
    take: (state, board) => rulesOf(state).takeBoard(state, board),
  },
  levelFiles: {
    named: (options) => rulesOf(options).fileNamed(options),
    extensions: ({ mode }) => (mode === 'deluxe' ? [DELUXE_EXTENSION, '.dat'] : ['.dat']),
    isBuiltIn: (id) => builtInNumber(id) !== undefined,
    // Only the file's id is kept: a replay that is passed on should not tell where its level was stored.
    withFile: (options, fileName, bytes) => ({
      ...options,
      level: levelIdOf(fileName),
      ...rulesOf(options).readFile(fileName, bytes),
    }),
  },
  reached,
  goals,
  debrief: (state) => (isDeluxe(state) ? deluxeDebrief(state) : debrief(state)),
  // Deluxe goes on from the start of the world in which it was lost.
  rematch: (options, state) => ({
    ...options,
    world: state.status === 'GAME_PASS' ? 1 : (reached(options, state) ?? options.world),
  }),
}
