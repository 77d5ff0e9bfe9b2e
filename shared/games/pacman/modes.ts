// Each mode has its own step. They share how figures move, meet and eat.
import { range } from '#shared/engine/basics.ts'
import type { Standing } from '#shared/engine/game.ts'
import { generateMaze, type Watch } from '#shared/maze/generate.ts'
import { mazeRequest } from './mazes.ts'
import type { Mode, Options } from './options.ts'
import { startLevel } from './rounds.ts'
import { scene } from './scene.ts'
import { makeSprintBoard } from './sprint/boards.ts'
import { takeSprintBoard } from './sprint/carving.ts'
import { sprintScene } from './sprint/scene.ts'
import { startSprint, type SprintState } from './sprint/state.ts'
import { stepSprint } from './sprint/step.ts'
import { copyState, start, type Action, type Emit, type State } from './state.ts'
import { step } from './step.ts'
import { versusScene } from './versus/scene.ts'
import { startTurn, startVersus, type VersusState } from './versus/state.ts'
import { stepVersus } from './versus/step.ts'

interface Rules<Own extends State = State> {
  start(options: Options, seed: number): Own
  step(state: Own, actions: readonly Action[], emit: Emit): void
  standing(state: Own): Standing
  scene(state: Own, seat: number): object
  isAwaitingBoard(state: Own): boolean
  makeBoard(options: Options, seed: number, level: number, watch?: Watch): string[]
  takeBoard(state: Own, board: readonly string[]): void
  /** For a bot to play on. */
  copy(state: Own): Own
}

function standing({ phase, score, level }: State): Standing {
  const isOver = phase === 'over'
  return {
    status: isOver ? 'GAME_OVER' : 'GAME_ALIVE',
    scores: [score],
    winner: null,
    level,
    toAct: isOver ? [] : [0],
  }
}

const regular: Rules = {
  start,
  step,
  standing,
  scene,
  isAwaitingBoard: ({ phase }) => phase === 'waiting',
  makeBoard: (options, seed, level, watch) => generateMaze(mazeRequest(options, seed, level), watch),
  takeBoard: startLevel,
  copy: copyState,
}

const sprint: Rules<SprintState> = {
  start: startSprint,
  step: stepSprint,
  standing,
  scene: sprintScene,
  isAwaitingBoard: (state) =>
    state.phase === 'waiting' || state.sprint.halves.some(({ status }) => status === 'awaited'),
  makeBoard: makeSprintBoard,
  takeBoard: takeSprintBoard,
  copy: (state) => ({
    ...copyState(state),
    sprint: { ...state.sprint, halves: state.sprint.halves.map((half) => ({ ...half })) },
  }),
}

const versus: Rules<VersusState> = {
  ...regular,
  start: startVersus,
  step: stepVersus,
  standing(state) {
    const { scores, winner } = state.versus
    const isOver = state.phase === 'over'
    return {
      status: standing(state).status,
      scores: [...scores],
      winner: isOver ? winner : null,
      toAct: isOver ? [] : range(scores.length),
    }
  },
  scene: versusScene,
  takeBoard: startTurn,
  copy: (state) => ({ ...copyState(state), versus: { ...state.versus } }),
}

const RULES: Record<Mode, Rules> = { regular, sprint, versus }

export function rulesOf({ mode }: Options): Rules {
  return RULES[mode]
}
