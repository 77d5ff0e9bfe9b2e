import { z } from 'zod'
import { at, range } from '#shared/engine/basics.ts'
import type { Term } from '#shared/engine/goals.ts'
import { count, PEOPLE, word } from '#shared/engine/leaderboards.ts'
import { defineMode } from '#shared/engine/mode.ts'
import { ARCADE_SIZE } from '#shared/maze/arcade.ts'
import { botsFor } from '../bots/index.ts'
import { VERSUS_FEATS } from '../goals.ts'
import { learning } from '../learning.ts'
import { COMMON, MAZES, standing } from '../modes.ts'
import { isAided, PLAIN_START, type Options } from '../options.ts'
import { describeGhost, scene } from '../scene.ts'
import { copyState, type Action, type Event } from '../state.ts'
import { nextSeat, pacManSeat, startTurn, startVersus, type VersusState } from './state.ts'
import { stepVersus, TURN_TICKS } from './step.ts'

function versusScene(state: VersusState, seat: number): object {
  const { scores, target, turnTicks } = state.versus
  return {
    ...scene(state),
    ghosts: state.ghosts.map((ghost) => ({ ...describeGhost(ghost), seat: ghost.player?.seat ?? null })),
    score: at(scores, seat),
    seat,
    pacman_seat: pacManSeat(state),
    next_seat: nextSeat(state),
    scores: [...scores],
    target,
    frames_left: TURN_TICKS - turnTicks,
  }
}

const bots = botsFor<VersusState>({
  step: stepVersus,
  copy: (state) => ({ ...copyState(state), versus: { ...state.versus } }),
})

/** Every winner has about the target, so what ranks is the lead over the runner-up. */
export function lead({ versus: { scores, winner } }: VersusState, seat: number): number | undefined {
  return seat === winner ? at(scores, seat) - Math.max(...scores.toSpliced(seat, 1)) : undefined
}

/** Gold is for a wide lead, since the stronger bot sees too far ahead for people to beat. */
const OVER_A_BOT: Term<Options> = { id: 'over-a-bot', holds: ({ opponent }) => opponent !== PEOPLE }

export const versus = defineMode<Options, VersusState, Action, Event, string[]>({
  ...COMMON,
  id: 'versus',
  about: 'the others are ghosts',
  options: {
    own: { players: z.int().min(2).max(4).default(2).describe('In versus, the number of players: 2 to 4') },
    fixed: PLAIN_START,
  },
  seating: { counts: [2, 3, 4] },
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
  boards: { ...MAZES, take: startTurn },
  bots,
  scene: versusScene,
  debrief({ versus: { scores, target, winner } }, seat) {
    const had = `it had ${at(scores, seat)} of the ${target} points that win`
    return { cause: winner === null ? had : `${winner + 1}P got there first: ${had}` }
  },
  // No penalty for being caught: a catch already shows in the points.
  learning: () => learning(ARCADE_SIZE, 0),
  ranking: {
    id: ['versus', count('players'), word('opponent', [...Object.keys(bots), PEOPLE])],
    ranked: (options) => (isAided(options) ? undefined : options),
    score: lead,
    medals: {
      versus: { marks: [{ wins: 1 }, { wins: 1, rival: 'greedy' }, { score: 4500, term: OVER_A_BOT }] },
    },
  },
  feats: VERSUS_FEATS,
})
