import type { Goals, Moment } from '#shared/engine/goals.ts'
import { seconds } from './levels.ts'
import type { Mode, Options } from './options.ts'
import { streakFactor, TOP_PACE } from './sprint/pace.ts'
import { isSprint } from './sprint/state.ts'
import type { Event, State } from './state.ts'
import { isVersus, pacManSeat } from './versus/state.ts'

/** A feat of one mode, that is judged at one kind of event. Practice's aids earn none. */
function feat(
  mode: Mode,
  type: Event['type'],
  isDone: (moment: Moment<Options, State, Event>) => boolean,
): typeof isDone {
  return (moment) => {
    const { options } = moment.state
    const isFair = options.mode === mode && !options.endlessLives && !options.overlay
    return isFair && moment.events.some((event) => event.type === type) && isDone(moment)
  }
}

export const goals = {
  medals: {
    arcade: { leaderboards: /^arcade(-bug)?$/, scores: [7500, 12_000, 17_000] },
    labyrinth: { leaderboards: /^labyrinth-(?!.*-(some|many)(-bug)?$)/, scores: [1800, 2600, 4000] },
    loops: { leaderboards: /^labyrinth-.*-(some|many)(-bug)?$/, scores: [10_000, 16_000, 23_000] },
    sprint: { leaderboards: /^sprint$/, scores: [110_000, 250_000, 380_000] },
    versus: { leaderboards: /^versus-/, scores: [10, 2000, 3800] },
  },
  feats: {
    'four-ghosts': feat('regular', 'ghost-eaten', ({ state }) => state.ghostsEatenInFright === 4),
    'last-moment': feat('regular', 'ghost-eaten', ({ state }) => state.frightTicks <= seconds(0.5)),
    'both-fruits': feat('regular', 'fruit-eaten', ({ state, memory }) => {
      const isSecond = memory.level === state.level
      memory.level = state.level
      return isSecond
    }),
    untouched: feat('regular', 'cleared', ({ state }) => state.dotsSinceDeath === null),
    'dead-ends': feat(
      'regular',
      'cleared',
      ({ options }) => options.style === 'labyrinth' && options.loops === 'none',
    ),
    'long-chain': feat('sprint', 'ghost-eaten', ({ state }) => state.ghostsEatenInFright >= 5),
    'top-pace': feat('sprint', 'pace-rose', ({ state }) => isSprint(state) && state.sprint.pace === TOP_PACE),
    'clean-run': feat(
      'sprint',
      'streak-rose',
      ({ state }) => isSprint(state) && streakFactor(state.sprint.streak) >= 6,
    ),
    getaway: feat('versus', 'cleared', ({ state, seat }) => isVersus(state) && pacManSeat(state) === seat),
  },
} satisfies Goals<Options, State, Event>
