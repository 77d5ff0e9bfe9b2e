import type { Feat } from '#shared/engine/goals.ts'
import { seconds } from './levels.ts'
import { isAided, type Options } from './options.ts'
import { streakFactor, TOP_PACE } from './sprint/pace.ts'
import type { SprintState } from './sprint/state.ts'
import type { Event, State } from './state.ts'
import { pacManSeat, type VersusState } from './versus/state.ts'

/** A feat that is judged at one kind of event. */
function feat<Own extends State>(
  type: Event['type'],
  isDone: Feat<Options, Own, Event>,
): Feat<Options, Own, Event> {
  return (moment) =>
    !isAided(moment.options) && moment.events.some((event) => event.type === type) && isDone(moment)
}

export const FEATS = {
  'four-ghosts': feat('ghost-eaten', ({ state }) => state.ghostsEatenInFright === 4),
  'last-moment': feat('ghost-eaten', ({ state }) => state.frightTicks <= seconds(0.5)),
  'both-fruits': feat('fruit-eaten', ({ state, memory }) => {
    const isSecond = memory.level === state.level
    memory.level = state.level
    return isSecond
  }),
  untouched: feat('cleared', ({ state }) => state.dotsSinceDeath === null),
  'dead-ends': feat('cleared', ({ options }) => options.style === 'labyrinth' && options.loops === 'none'),
}

export const SPRINT_FEATS = {
  'long-chain': feat('ghost-eaten', ({ state }) => state.ghostsEatenInFright >= 5),
  'top-pace': feat<SprintState>('pace-rose', ({ state }) => state.sprint.pace === TOP_PACE),
  'clean-run': feat<SprintState>('streak-rose', ({ state }) => streakFactor(state.sprint.streak) >= 6),
}

export const VERSUS_FEATS = {
  getaway: feat<VersusState>('cleared', ({ state, seat }) => pacManSeat(state) === seat),
}
