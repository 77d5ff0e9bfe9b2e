import { span } from '#shared/engine/basics.ts'
import type { MedalSet, Term } from '#shared/engine/goals.ts'
import { count, flag, PEOPLE, word, type Division } from '#shared/engine/leaderboards.ts'
import { defineMode, flagsOf, type Mode } from '#shared/engine/mode.ts'
import { STEERING_ACTIONS, type SteeringAction } from '#shared/grid/direction.ts'
import { generateLayout } from './arenas/generate.ts'
import { layoutSchema, type Layout } from './arenas/layouts.ts'
import { BOT_NAMES, BOTS } from './bots/index.ts'
import { debrief } from './debrief.ts'
import { FEATS } from './goals.ts'
import { learning } from './learning.ts'
import {
  ARENAS,
  MAX_PLAYERS,
  MIN_PLAYERS,
  TIME_LIMITS,
  USUAL_SIZE,
  USUAL_SPEED,
  type Options,
} from './options.ts'
import { matchWinner, matchWinners } from './outcome.ts'
import { winningShare } from './ranking.ts'
import { scene } from './scene.ts'
import { seatsMoving, start, takeLayout, type Event, type State } from './state.ts'
import { advanceClassic, isStepDue, step, ticksPerSecond } from './step.ts'
import { TEAMS } from './teams.ts'
import { advanceTurf } from './turf.ts'

export type BiscMode = Mode<Options, State, SteeringAction, Event, Layout>

/** An id such as `40-hard`. Whatever is not standard adds to it: `40-hard-speed12-time60-turf-fort`. */
const RIVALS = [count('size'), word('opponent', [...BOT_NAMES, PEOPLE]), count('speed', 'speed', USUAL_SPEED)]
const ARENA = word('arena', ARENAS, 'open')

/** Luck wins a round now and then, and more so a short, small or slow one. */
const MATCH: Term<Options> = {
  id: 'match',
  holds: ({ firstTo, size, speed, timeLimit }) =>
    firstTo >= 3 &&
    size === USUAL_SIZE &&
    speed >= USUAL_SPEED &&
    (timeLimit === 0 || timeLimit >= TIME_LIMITS.turf),
}

/** A bot for a partner wins some matches unaided. */
const TEAM_MATCH: Term<Options> = {
  id: 'team-match',
  holds: (division) => MATCH.holds(division) && division.partner === undefined,
}

function marksIn(term: Term<Options>): MedalSet<Options>['marks'] {
  return [{ wins: 1 }, { wins: 1, rival: 'keen', term }, { wins: 1, rival: 'normal', term }]
}

export const classic: BiscMode = defineMode<Options, State, SteeringAction, Event, Layout>({
  id: 'classic',
  about: 'who goes out stays out',
  options: { flags: { mode: 'classic', teams: false } },
  seating: { counts: span(MIN_PLAYERS, MAX_PLAYERS) },
  pace: ticksPerSecond,
  actions: STEERING_ACTIONS,
  start: (options, seed) => start({ comesBack: false, rushSeconds: 0 }, options, seed),
  step: (state, actions, emit) => step(advanceClassic, state, actions, emit),
  standing: (state) => ({
    status: state.phase === 'over' ? 'GAME_OVER' : 'GAME_ALIVE',
    scores: state.players.map((player) => player.score),
    winner: matchWinner(state),
    ...(state.options.teams && { winners: matchWinners(state) }),
    toAct: isStepDue(state) ? seatsMoving(state) : [],
  }),
  boards: {
    schema: layoutSchema,
    awaited: (state) => (state.awaitsLayout ? 1 : undefined),
    make: (_, seed) => generateLayout(seed),
    take: takeLayout,
  },
  bots: BOTS,
  scene,
  debrief,
  learning,
  ranking: {
    id: [
      ...RIVALS,
      count('timeLimit', 'time', TIME_LIMITS.classic),
      flag('winner', 'land', ['survivor', 'land']),
      ARENA,
    ],
    score: winningShare,
    medals: { classic: { marks: marksIn(MATCH) } },
  },
  feats: FEATS,
})

export const turf: BiscMode = {
  ...classic,
  id: 'turf',
  about: 'they come back, and most land at the bell wins',
  options: {
    flags: { mode: 'turf', teams: false },
    defaults: { timeLimit: TIME_LIMITS.turf },
    fixed: { winner: 'survivor' },
    check: ({ timeLimit }) =>
      timeLimit > 0
        ? undefined
        : { key: 'timeLimit', fault: 'turf ends only by the clock, so it needs a time limit' },
  },
  start: (options, seed) => start({ comesBack: true, rushSeconds: 20 }, options, seed),
  step: (state, actions, emit) => step(advanceTurf, state, actions, emit),
  ranking: {
    id: [...RIVALS, count('timeLimit', 'time', TIME_LIMITS.turf), 'turf', ARENA],
    score: winningShare,
    medals: { turf: { marks: marksIn(MATCH) } },
  },
}

/** A bot for a partner that is stronger than the rivals could win a medal unaided. */
function isOwnWork({ opponent, partner }: Division<Options>): boolean {
  const rung = (bot: string | undefined): number => BOT_NAMES.findIndex((name) => name === bot)
  return opponent === PEOPLE || rung(partner) <= rung(opponent)
}

/** The same mode, for two against two. */
function inTeams(mode: BiscMode): BiscMode {
  const id = `${mode.id}-teams`
  return {
    ...mode,
    id,
    options: {
      ...mode.options,
      flags: { ...flagsOf(mode), teams: true },
      fixed: { ...mode.options.fixed, players: MAX_PLAYERS },
    },
    seating: { counts: [MAX_PLAYERS], teams: () => TEAMS },
    ranking: {
      id: [...(mode.ranking?.id ?? []), 'teams', word('partner', BOT_NAMES)],
      score: winningShare,
      medals: { [id]: { counts: isOwnWork, marks: marksIn(TEAM_MATCH) } },
    },
  }
}

export const classicTeams = inTeams(classic)
export const turfTeams = inTeams(turf)
