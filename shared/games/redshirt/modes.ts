import type { Debrief, Status } from '#shared/engine/game.ts'
import type { Term } from '#shared/engine/goals.ts'
import { count, flag, word } from '#shared/engine/leaderboards.ts'
import { defineMode, type ModeParts } from '#shared/engine/mode.ts'
import { STEERING_ACTIONS } from '#shared/grid/direction.ts'
import { BOTS } from './bots/index.ts'
import { deckSchema, layoutOf, type Deck } from './deck.ts'
import { TICKS_PER_SECOND, WINNING_SCORE } from './figures.ts'
import { FEATS, VOYAGE_FEATS } from './goals.ts'
import { learning } from './learning.ts'
import { ENEMY_KINDS, VOYAGE_LENGTH, type Options } from './options.ts'
import { scene } from './scene.ts'
import { generateDeck } from './ships/generated.ts'
import { ACTIONS, start, type Action, type Course, type Event, type Phase, type State } from './state.ts'
import { beamTo, step } from './step.ts'

function debrief({ phase, level, isAway, deck, crewman, dots, pills }: State): Debrief {
  const left = { dots: dots.length }
  const board = `level ${level}${isAway ? "'s away mission" : ''}`
  if (phase !== 'lost') return { cause: `it was still playing ${board}`, left }
  const place = layoutOf(deck).map.pointOf(crewman.cell).join(', ')
  const unused = pills.length > 0 ? `, with ${pills.length} of the pills unused` : ''
  return { cause: `an alien took its last life at (${place}), on ${board}${unused}`, left }
}

type Parts = ModeParts<Options, State, Action, Event, Deck>

const ENDINGS: Partial<Record<Phase, Status>> = { won: 'GAME_PASS', lost: 'GAME_OVER' }
const KIT = flag('kit', 'kit')
const ENEMIES = word('enemies', ENEMY_KINDS)

function following(course: Partial<Course>): Omit<Parts, 'id' | 'about'> {
  return {
    pace: () => TICKS_PER_SECOND,
    actions: ACTIONS,
    start: (options, seed) =>
      start({ winningScore: null, lastShip: null, isGenerated: false, ...course }, options, seed),
    step,
    standing: ({ phase, score, level }) => ({
      status: ENDINGS[phase] ?? 'GAME_ALIVE',
      scores: [score],
      winner: phase === 'won' ? 0 : null,
      level,
      toAct: ENDINGS[phase] ? [] : [0],
    }),
    bots: BOTS,
    scene,
    commands: ({ kit }) => (kit ? ACTIONS : STEERING_ACTIONS),
    debrief,
    learning,
    feats: FEATS,
  }
}

function check({ ship }: Options): { key: string; fault: string } | undefined {
  if (ship <= VOYAGE_LENGTH) return undefined
  return { key: 'ship', fault: `Only deep-space has more than ${VOYAGE_LENGTH} ships` }
}

/** With the kit, ship 1 is the usual start too. */
function fromUsualShip(options: Options): Options | undefined {
  return options.ship <= Number(options.kit) ? { ...options, ship: 0 } : undefined
}

const WHOLE: Term<Options> = { id: 'whole', holds: (options) => fromUsualShip(options) !== undefined }

export const classic = defineMode<Options, State, Action, Event, Deck>({
  ...following({ winningScore: WINNING_SCORE }),
  id: 'classic',
  about: 'one ship, for a marathon',
  raceStart: { ship: 7 },
  options: { fixed: { kit: false }, check },
  ranking: {
    id: ['classic', ENEMIES],
    ranked: fromUsualShip,
    medals: { classic: { marks: [{ score: 12_000 }, { score: 16_500 }, { score: 19_500 }] } },
  },
})

export const voyage = defineMode<Options, State, Action, Event, Deck>({
  ...following({ lastShip: VOYAGE_LENGTH }),
  id: 'voyage',
  about: 'eight ever harder ships',
  raceStart: { ship: 7, enemies: 'tactical' },
  options: { check },
  ranking: {
    id: ['voyage', KIT, count('ship', 'from-', 0), ENEMIES],
    ranked: (options) => fromUsualShip(options) ?? (options.kit ? options : undefined),
    putsWinsFirst: true,
    medals: {
      voyage: { counts: ({ kit }) => !kit, marks: [{ level: 2 }, { score: 23_000 }, { score: 26_500 }] },
      'voyage-kit': { marks: [{ level: 3 }, { wins: 1, term: WHOLE }, { score: 36_500, term: WHOLE }] },
    },
  },
  feats: VOYAGE_FEATS,
  // Starting on a later ship from the command line does not count as reaching it.
  reached: (options, { ship }) => (ship > options.ship ? ship : undefined),
})

export const deepSpace = defineMode<Options, State, Action, Event, Deck>({
  ...following({ isGenerated: true }),
  id: 'deep-space',
  about: 'generated ships without end',
  raceStart: { ship: 7, kit: false },
  boards: {
    schema: deckSchema,
    awaited: (state) => (state.awaitsDeck ? state.ship : undefined),
    make: (_options, seed, ship) => generateDeck(seed, ship),
    take(state, deck) {
      state.awaitsDeck = false
      beamTo(state, deck)
    },
  },
  ranking: {
    id: ['deep-space', KIT, ENEMIES],
    ranked: fromUsualShip,
    medals: {
      'deep-space': {
        counts: ({ kit }) => !kit,
        marks: [{ score: 15_000 }, { score: 22_000 }, { score: 27_000 }],
      },
      'deep-space-kit': { marks: [{ score: 30_000 }, { score: 34_000 }, { score: 39_500 }] },
    },
  },
})
