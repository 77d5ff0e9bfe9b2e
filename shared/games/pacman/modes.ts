import { minBy } from '#shared/engine/basics.ts'
// The original game, and what the other modes take from it. Each has its own step; they share how figures move, meet and eat.
import type { Debrief, Standing } from '#shared/engine/game.ts'
import { flag, widthByHeight, word } from '#shared/engine/leaderboards.ts'
import { defineMode } from '#shared/engine/mode.ts'
import { STEERING_ACTIONS } from '#shared/grid/direction.ts'
import { generateMaze, MAZE_STYLES, type Watch } from '#shared/maze/generate.ts'
import { LOOP_AMOUNTS } from '#shared/maze/loops.ts'
import { TICKS_PER_SECOND } from './actor.ts'
import { botsFor } from './bots/index.ts'
import { FEATS } from './goals.ts'
import { learning } from './learning.ts'
import { mazeRequest, mazeSchema } from './mazes.ts'
import { ALGORITHM_CHOICES, isAided, mazeSize, type Options } from './options.ts'
import { startLevel } from './rounds.ts'
import { scene, tilePair } from './scene.ts'
import { copyState, start, type Action, type Event, type State } from './state.ts'
import { step } from './step.ts'

function debrief(state: State): Debrief {
  const { phase, level, pacMan, ghosts } = state
  const left = { dots: state.dotsLeft }
  if (phase !== 'over') return { cause: `it was still playing level ${level}`, left }
  const { name } = minBy(ghosts, ({ x, y }) => Math.abs(x - pacMan.x) + Math.abs(y - pacMan.y))
  return { cause: `${name} took its last life at (${tilePair(pacMan).join(', ')}), on level ${level}`, left }
}

export function standing({ phase, score, level }: State): Standing {
  const isOver = phase === 'over'
  return {
    status: isOver ? 'GAME_OVER' : 'GAME_ALIVE',
    scores: [score],
    winner: null,
    level,
    toAct: isOver ? [] : [0],
  }
}

export const COMMON = { pace: () => TICKS_PER_SECOND, actions: STEERING_ACTIONS, standing }

/** `watch` is for the setup screen, which shows a maze being carved. */
export const MAZES = {
  schema: mazeSchema,
  awaited: ({ phase, level }: State) => (phase === 'waiting' ? level : undefined),
  make: (options: Options, seed: number, level: number, watch?: Watch) =>
    generateMaze(mazeRequest(options, seed, level), watch),
  take: startLevel,
}

/** Arcade mazes are alike enough to share a leaderboard. A labyrinth's size, algorithm and loops decide how hard it is. */
function ranked(options: Options): Partial<Options> | undefined {
  const { style, overflowBug, level } = options
  if (level > 1 || isAided(options)) return undefined
  return style === 'arcade' ? { style, overflowBug, loops: 'none' } : options
}

export const regular = defineMode<Options, State, Action, Event, string[]>({
  ...COMMON,
  id: 'regular',
  about: 'three lives, and a new maze each level',
  raceStart: { level: 3 },
  start,
  step,
  boards: MAZES,
  bots: botsFor({ step, copy: copyState }),
  scene,
  debrief,
  learning: (options) => learning(mazeSize(options)),
  ranking: {
    id: [
      word('style', MAZE_STYLES),
      widthByHeight('size'),
      word('algorithm', ALGORITHM_CHOICES),
      word('loops', LOOP_AMOUNTS, 'none'),
      flag('overflowBug', 'bug'),
    ],
    ranked,
    medals: {
      arcade: {
        counts: ({ style }) => style === 'arcade',
        marks: [{ score: 3000 }, { score: 12_000 }, { score: 16_000 }],
      },
      labyrinth: {
        counts: ({ loops }) => loops === 'none',
        marks: [{ score: 1800 }, { score: 2600 }, { score: 4500 }],
      },
      loops: { marks: [{ level: 2 }, { score: 13_000 }, { score: 19_000 }] },
    },
  },
  feats: FEATS,
})
