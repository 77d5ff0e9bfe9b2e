// The three modes with MLGame's physics.
import { InputError } from '#shared/engine/input-error.ts'
import { word } from '#shared/engine/leaderboards.ts'
import { defineMode, type Mode, type ModeParts } from '#shared/engine/mode.ts'
import { BOTS } from './bots/index.ts'
import { debrief } from './debrief.ts'
import { isDeluxeFile, needsDeluxe } from './deluxe/level-file.ts'
import { FRAMES_PER_SECOND } from './field.ts'
import { FEATS } from './goals.ts'
import { learning } from './learning.ts'
import { levelIdOf, readLevel } from './level-file.ts'
import { levelSchema, type Level } from './level.ts'
import { builtInNumber, CAMPAIGN } from './levels/campaign.ts'
import { endlessLevel } from './levels/endless.ts'
import { CLASSIC_DIFFICULTIES, type Options } from './options.ts'
import { scene } from './scene.ts'
import { ACTIONS, beginLevel, COMMANDS, start, type Action, type Event, type State } from './state.ts'
import { step } from './step.ts'

export type ShaftMode = Mode<Options, State, Action, Event, Level>

const ONLY_SEAT = [0]
const BALLS = 3
const DIFFICULTY = word('difficulty', CLASSIC_DIFFICULTIES)

function check({ difficulty, startLevel }: Options): { key: string; fault: string } | undefined {
  if (difficulty === 'HARD')
    return { key: 'difficulty', fault: 'only deluxe has HARD; choose EASY or NORMAL' }
  if (startLevel <= CAMPAIGN.length) return undefined
  return { key: 'startLevel', fault: `only deluxe has more than ${CAMPAIGN.length} levels` }
}

function playing(
  make: (options: Options, seed: number, level: number) => Level,
): Omit<ModeParts<Options, State, Action, Event, Level>, 'id' | 'about' | 'start'> {
  return {
    options: { check, fixed: { bricks: null, ownLevel: null } },
    pace: () => FRAMES_PER_SECOND,
    actions: ACTIONS,
    step,
    standing: ({ status, score, level }) => ({
      status,
      scores: [score],
      winner: status === 'GAME_PASS' ? 0 : null,
      level,
      toAct: ONLY_SEAT,
    }),
    boards: {
      schema: levelSchema,
      awaited: (state) => (state.phase === 'loading' ? state.level : undefined),
      make,
      take: beginLevel,
    },
    bots: BOTS,
    scene,
    commands: () => COMMANDS,
    takesMlgameBots: true,
    debrief,
    learning: () => learning,
  }
}

/** The arcade makes boards ahead, and so asks for one beyond the last. */
const builtIn = (level: number): Level => (CAMPAIGN[level - 1] ?? CAMPAIGN[0]).bricks

const ranked = (options: Options): Options | undefined =>
  options.startLevel > 1 || options.varied ? undefined : options

/** The number of Classic's one level. One from a file counts as 1. */
export function classicLevel({ bricks, level }: Options): number {
  return bricks ? 1 : (builtInNumber(level) ?? 1)
}

export const classic = defineMode<Options, State, Action, Event, Level>({
  ...playing(({ bricks, level: id }, _seed, level) => {
    if (bricks || builtInNumber(id) !== undefined) return bricks ?? builtIn(level)
    throw new InputError(`There is no level "${id}". The built-in ones are 1 to ${CAMPAIGN.length}.`)
  }),
  id: 'classic',
  about: 'one ball and one level, as in MLGame',
  raceStart: { level: '12' },
  options: { check, fixed: { ownLevel: null } },
  start(options, seed) {
    const state = start({ balls: 1, isSingle: true, lastLevel: null }, options, seed, classicLevel(options))
    if (options.bricks) beginLevel(state, options.bricks)
    return state
  },
  levelFiles: {
    named: ({ level }) => level,
    extensions: ['.dat'],
    isBuiltIn: (id) => builtInNumber(id) !== undefined,
    withFile(options, fileName, bytes) {
      if (isDeluxeFile(fileName, bytes)) throw needsDeluxe(fileName)
      return { ...options, level: levelIdOf(fileName), bricks: readLevel(fileName, bytes) }
    },
  },
})

export const campaign = defineMode<Options, State, Action, Event, Level>({
  ...playing((_options, _seed, level) => builtIn(level)),
  id: 'campaign',
  about: `${CAMPAIGN.length} levels with three balls`,
  raceStart: { startLevel: 1, difficulty: 'EASY' },
  start: (options, seed) =>
    start({ balls: BALLS, isSingle: false, lastLevel: CAMPAIGN.length }, options, seed),
  ranking: {
    id: ['campaign', DIFFICULTY],
    ranked,
    medals: { campaign: { marks: [{ score: 1300 }, { score: 15_000 }, { earlyScore: 58_000 }] } },
  },
  feats: FEATS,
})

export const endless = defineMode<Options, State, Action, Event, Level>({
  ...playing((_options, seed, level) => endlessLevel(seed, level)),
  id: 'endless',
  about: 'generated levels',
  raceStart: { startLevel: 2, difficulty: 'EASY' },
  start: (options, seed) => start({ balls: BALLS, isSingle: false, lastLevel: null }, options, seed),
  ranking: {
    id: ['endless', DIFFICULTY],
    ranked,
    medals: { endless: { marks: [{ score: 1400 }, { score: 11_000 }, { earlyScore: 33_000 }] } },
  },
  feats: FEATS,
})
