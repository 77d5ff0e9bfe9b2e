import { range } from '#shared/engine/basics.ts'
import type { MedalSet, Term } from '#shared/engine/goals.ts'
import { flag, word } from '#shared/engine/leaderboards.ts'
import { defineMode } from '#shared/engine/mode.ts'
import { DELUXE_FEATS } from '../goals.ts'
import { levelIdOf, readLevel } from '../level-file.ts'
import { DIFFICULTIES, type Options } from '../options.ts'
import { ACTIONS, COMMANDS, type Action } from './actions.ts'
import { BOTS } from './bots/index.ts'
import { debrief } from './debrief.ts'
import { firstLevelOf, TICKS_PER_SECOND, worldOf } from './field.ts'
import { learning } from './learning.ts'
import { DELUXE_EXTENSION, isDeluxeFile, readDeluxeLevel } from './level-file.ts'
import { boardSchema, type Board } from './level.ts'
import { boardOf } from './levels/index.ts'
import { scene } from './scene.ts'
import type { Event, State } from './state.ts'
import { beginLevel, start, step } from './step.ts'

function reached({ startLevel }: Options, { isOwnLevel, level }: State): number | undefined {
  return !isOwnLevel && startLevel === 1 ? worldOf(level) : undefined
}

const SILVER_WORLD = 4

/** Silver may be won world by world, but not by starting beyond it. */
const NOT_EASY: Term<Options> = {
  id: 'not-easy',
  holds: ({ difficulty, world }) => difficulty !== 'EASY' && world < SILVER_WORLD,
}

const ALL_ON_HARD: Term<Options> = {
  id: 'all-on-hard',
  holds: ({ difficulty, world }) => difficulty === 'HARD' && world === 1,
}

function marksUpTo(earlyScore: number): MedalSet<Options>['marks'] {
  return [
    { level: 3 },
    { level: firstLevelOf(SILVER_WORLD), term: NOT_EASY },
    { earlyScore, term: ALL_ON_HARD },
  ]
}

export const deluxe = defineMode<Options, State, Action, Event, Board>({
  id: 'deluxe',
  about: 'a wide field, capsules and guardians',
  options: { fixed: { bricks: null } },
  seating: { counts: [1, 2], teams: (count) => [range(count)] },
  raceStart: { world: 4 },
  pace: () => TICKS_PER_SECOND,
  actions: ACTIONS,
  start,
  step,
  standing({ status, score, level, platforms }) {
    const seats = range(platforms.length)
    const isWon = status === 'GAME_PASS'
    return {
      status,
      scores: seats.map(() => score),
      winner: isWon ? 0 : null,
      ...(seats.length > 1 && { winners: isWon ? seats : [] }),
      level,
      toAct: seats,
    }
  },
  boards: {
    schema: boardSchema,
    awaited: (state) => (state.phase === 'loading' ? state.level : undefined),
    make: (_options, _seed, level) => boardOf(level),
    take: beginLevel,
  },
  levelFiles: {
    // A number is a level of Classic's.
    named: ({ level }) => (/^\d+$/.test(level) ? undefined : level),
    extensions: [DELUXE_EXTENSION, '.dat'],
    isBuiltIn: () => false,
    withFile: (options, fileName, bytes) => ({
      ...options,
      level: levelIdOf(fileName),
      ownLevel: (isDeluxeFile(fileName, bytes) ? readDeluxeLevel : readLevel)(fileName, bytes),
    }),
  },
  bots: BOTS,
  scene,
  commands: () => COMMANDS,
  debrief,
  learning: () => learning,
  ranking: {
    id: ['deluxe', flag('players', 'pair', [1, 2]), word('difficulty', DIFFICULTIES)],
    ranked: (options) => (options.ownLevel || options.startLevel > 1 ? undefined : options),
    medals: {
      deluxe: { counts: ({ players }) => players === 1, marks: marksUpTo(220_000) },
      together: { marks: marksUpTo(275_000) },
    },
  },
  feats: DELUXE_FEATS,
  reached,
  // It goes on from the start of the world in which it was lost.
  rematch: (options, state) => ({
    ...options,
    world: state.status === 'GAME_PASS' ? 1 : (reached(options, state) ?? options.world),
  }),
})
