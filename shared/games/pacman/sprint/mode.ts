import { defineMode } from '#shared/engine/mode.ts'
import { WIDE_SIZE } from '#shared/maze/wide.ts'
import { botsFor } from '../bots/index.ts'
import { SPRINT_FEATS } from '../goals.ts'
import { learning } from '../learning.ts'
import { COMMON, MAZES } from '../modes.ts'
import { isAided, PLAIN_START, type Options } from '../options.ts'
import { copyState, type Action, type Event } from '../state.ts'
import { makeSprintBoard } from './boards.ts'
import { takeSprintBoard } from './carving.ts'
import { fruitPlaces, sprintScene } from './scene.ts'
import { startSprint, type SprintState } from './state.ts'
import { stepSprint } from './step.ts'

/** A bot cannot foresee the next walls, so in its copy they stay as they are. */
function copy(state: SprintState): SprintState {
  const halves = state.sprint.halves.map((half) => ({ ...half, goal: null }))
  return { ...copyState(state), sprint: { ...state.sprint, halves } }
}

function awaited({ phase, level, sprint }: SprintState): number | undefined {
  return phase === 'waiting' || sprint.halves.some(({ status }) => status === 'awaited') ? level : undefined
}

export const sprint = defineMode<Options, SprintState, Action, Event, string[]>({
  ...COMMON,
  id: 'sprint',
  about: 'five minutes in a maze that renews itself',
  options: { fixed: PLAIN_START },
  start: startSprint,
  step: stepSprint,
  boards: { ...MAZES, awaited, make: makeSprintBoard, take: takeSprintBoard },
  bots: botsFor({ step: stepSprint, copy, neededFruit: fruitPlaces }),
  scene: sprintScene,
  debrief({ phase, score, sprint: { deaths } }) {
    const tally = `its score was ${score}, and its deaths ${deaths.length}`
    return { cause: phase === 'over' ? `time ran out: ${tally}` : tally }
  },
  learning: () => learning(WIDE_SIZE),
  ranking: {
    id: ['sprint'],
    ranked: (options) => (isAided(options) ? undefined : options),
    medals: { sprint: { marks: [{ score: 110_000 }, { score: 250_000 }, { score: 380_000 }] } },
  },
  feats: SPRINT_FEATS,
})
