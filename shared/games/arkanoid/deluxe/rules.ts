import { range } from '#shared/engine/basics.ts'
import { readLevel } from '../level-file.ts'
import type { Rules } from '../rules.ts'
import { COMMANDS, type Action } from './actions.ts'
import { BOTS } from './bots/index.ts'
import { TICKS_PER_SECOND } from './field.ts'
import { learning } from './learning.ts'
import { isDeluxeFile, readDeluxeLevel } from './level-file.ts'
import type { Board } from './level.ts'
import { boardOf } from './levels/index.ts'
import { scene } from './scene.ts'
import type { Event, State } from './state.ts'
import { beginLevel, start, step } from './step.ts'

export const deluxeRules: Rules<State, Action, Event, Board> = {
  ticksPerSecond: TICKS_PER_SECOND,
  seatCounts: [1, 2],
  commands: COMMANDS,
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
  scene,
  leaderboard: ({ ownLevel, startLevel, players, difficulty }) =>
    ownLevel || startLevel > 1
      ? undefined
      : `deluxe${players > 1 ? '-pair' : ''}-${difficulty.toLowerCase()}`,
  makeBoard: (_options, _seed, level) => boardOf(level),
  takeBoard: beginLevel,
  // A number is a level of Classic's.
  fileNamed: ({ level }) => (/^\d+$/.test(level) ? undefined : level),
  readFile: (fileName, bytes) => ({
    ownLevel: (isDeluxeFile(fileName, bytes) ? readDeluxeLevel : readLevel)(fileName, bytes),
  }),
  bots: BOTS,
  learning,
}
