import { at, clamp, span } from '#shared/engine/basics.ts'
import type { Debrief } from '#shared/engine/game.ts'
import { flag } from '#shared/engine/leaderboards.ts'
import { defineMode, type Mode } from '#shared/engine/mode.ts'
import { NEST } from './board.ts'
import { BOTS } from './bots/index.ts'
import { FEATS } from './goals.ts'
import { learning } from './learning.ts'
import { MAX_CARRIED_POINTS, MAX_PLAYERS, MIN_PLAYERS, type Options } from './options.ts'
import { changedRules, rulesOf, STANDARD, type Rules } from './rules.ts'
import { scene } from './scene.ts'
import { CAPTURE_POINTS, goalOf, horsesInGoal } from './scoring.ts'
import { secrets } from './secrets.ts'
import { ACTIONS, start, type Action, type Event, type State } from './state.ts'
import { commands, step } from './step.ts'

function debrief(state: State, seat: number): Debrief {
  const places = at(state.places, seat)
  const home = `${horsesInGoal(state.rules, places)} of the ${goalOf(state.rules).needed} horses that it needed home`
  const had = `it had ${home}, and ${places.filter((place) => place === NEST).length} in the nest`
  return { cause: state.phase === 'over' ? `${state.seat + 1}P finished first: ${had}` : had }
}

/** The modes differ only in their rules, which the house rules in the options override. */
export type Match = Mode<Options, State, Action, Event> & { preset: Rules } & Pick<Preset, 'minutes'>

interface Preset {
  id: string
  about: string
  rules: Partial<Rules>
  /** The medians for two, three and four players. The benchmark checks them. */
  minutes: readonly number[]
  /** Whether it also ranks, apart, with another roll for doubles. */
  ranksDoubles?: boolean
}

function defineMatch({ id, about, rules, minutes, ranksDoubles = false }: Preset): Match {
  const preset = { ...STANDARD, ...rules }
  function ranked(options: Options): Partial<Options> | undefined {
    const changed = changedRules(preset, options)
    const doubles = ranksDoubles && rulesOf(preset, options).again === 'doubles'
    return changed.length === Number(doubles) ? { doubles } : undefined
  }
  const mode = defineMode<Options, State, Action, Event>({
    id,
    about,
    options: { flags: { match: id } },
    seating: { counts: span(MIN_PLAYERS, MAX_PLAYERS) },
    pace: () => 'turn-based',
    actions: ACTIONS,
    start: (options, seed) => start(id, rulesOf(preset, options), options, seed),
    step,
    standing: ({ phase, seat, scores }) =>
      phase === 'over'
        ? { status: 'GAME_OVER', scores: [...scores], winner: seat, toAct: [] }
        : { status: 'GAME_ALIVE', scores: [...scores], winner: null, toAct: [seat] },
    secrets,
    bots: BOTS,
    scene,
    commands,
    debrief,
    learning,
    ranking: {
      id: [id, flag('doubles', 'doubles')],
      ranked,
      score: (state, seat) => at(state.scores, seat) - at(state.carried, seat),
      // The dice decide too much of one match, so wins add up.
      medals: {
        [id]: {
          marks: [{ score: CAPTURE_POINTS }, { wins: 3, rival: 'classic' }, { wins: 10, rival: 'classic' }],
        },
      },
    },
    feats: FEATS,
    rematch: (options, state) => ({
      ...options,
      carried: state.scores.map((score) => clamp(score, -MAX_CARRIED_POINTS, MAX_CARRIED_POINTS)),
    }),
  })
  return { ...mode, preset, minutes }
}

export const standard = defineMatch({
  id: 'standard',
  about: 'all four horses on the top steps',
  rules: {},
  minutes: [11, 21, 35],
  ranksDoubles: true,
})

export const quick = defineMatch({
  id: 'quick',
  about: 'any two horses home',
  rules: { goal: 'two' },
  minutes: [6, 10, 15],
  ranksDoubles: true,
})

export const family = defineMatch({
  id: 'family',
  about: 'a pair leaves the nest and rolls again',
  rules: { leave: 'pair', again: 'pair' },
  minutes: [10, 18, 26],
})

export const oneDie = defineMatch({
  id: 'one-die',
  about: 'a 1 or a 6 leaves and rolls again',
  rules: { dice: 1, leave: 'one-or-six', again: 'one-or-six' },
  minutes: [18, 40, 80],
})

export const dash = defineMatch({
  id: 'dash',
  about: 'two horses each, and no exact rolls',
  rules: { leave: 'one-or-six', horses: 2, headStart: true, exactArrival: false, home: 'open' },
  minutes: [3, 5, 8],
})
