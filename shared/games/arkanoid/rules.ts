import type { BotFactory, Game } from '#shared/engine/game.ts'
import type { Learning } from '#shared/engine/learning.ts'
import { BOTS } from './bots/index.ts'
import { isDeluxeFile, needsDeluxe } from './deluxe/level-file.ts'
import { FRAMES_PER_SECOND } from './field.ts'
import { learning } from './learning.ts'
import { readLevel } from './level-file.ts'
import type { Level } from './level.ts'
import { makeLevel } from './levels/index.ts'
import type { Options } from './options.ts'
import { scene } from './scene.ts'
import { beginLevel, COMMANDS, start, type Action, type Event, type State } from './state.ts'
import { step } from './step.ts'

export type BotName = keyof typeof BOTS

/** All in which Deluxe differs from the modes with MLGame's physics. */
export interface Rules<State, Action extends string, Event, Board> extends Pick<
  Game<Options, State, Action, Event>,
  'start' | 'step' | 'standing' | 'scene' | 'leaderboard'
> {
  ticksPerSecond: number
  seatCounts: readonly number[]
  commands: readonly Action[]
  makeBoard(options: Options, seed: number, level: number): Board
  takeBoard(state: State, board: Board): void
  /** The level file that the options name, if any, and the options that a file's content fills in. */
  fileNamed(options: Options): string | undefined
  readFile(fileName: string, bytes: Uint8Array): Partial<Options>
  bots: Record<BotName, BotFactory<State, Action>>
  learning: Learning<State, Event>
}

const ONLY_SEAT = [0]

/** Classic, Campaign and Endless. */
export const classicRules: Rules<State, Action, Event, Level> = {
  ticksPerSecond: FRAMES_PER_SECOND,
  seatCounts: [1],
  commands: COMMANDS,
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
  leaderboard: ({ mode, difficulty, startLevel, varied }) =>
    mode === 'classic' || startLevel > 1 || varied ? undefined : `${mode}-${difficulty.toLowerCase()}`,
  makeBoard: makeLevel,
  takeBoard: beginLevel,
  fileNamed: ({ mode, level }) => (mode === 'classic' ? level : undefined),
  readFile(fileName, bytes) {
    if (isDeluxeFile(fileName, bytes)) throw needsDeluxe(fileName)
    return { bricks: readLevel(fileName, bytes) }
  },
  bots: BOTS,
  learning,
}
