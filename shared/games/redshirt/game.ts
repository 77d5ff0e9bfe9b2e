import { z } from 'zod'
import type { Game, Status } from '#shared/engine/game.ts'
import { STEERING_ACTIONS } from '#shared/grid/direction.ts'
import { BOTS } from './bots/index.ts'
import { debrief } from './debrief.ts'
import { deckSchema, type Deck } from './deck.ts'
import { TICKS_PER_SECOND } from './figures.ts'
import { FEATS, MEDAL_SETS } from './goals.ts'
import { learning } from './learning.ts'
import { hasKit, optionsSchema, type Options } from './options.ts'
import { scene } from './scene.ts'
import { generateDeck } from './ships/generated.ts'
import { ACTIONS, start, type Action, type Event, type Phase, type State } from './state.ts'
import { beamTo, step } from './step.ts'

const ENDINGS: Partial<Record<Phase, Status>> = { won: 'GAME_PASS', lost: 'GAME_OVER' }

function leaderboard(options: Options): string | undefined {
  const { mode, enemies, ship } = options
  if (!hasKit(options)) return ship === 0 ? `${mode}-${enemies}` : undefined
  if (ship <= 1) return `${mode}-kit-${enemies}`
  return mode === 'voyage' ? `voyage-kit-from-${ship}-${enemies}` : undefined
}

export const game: Game<Options, State, Action, Event, Deck> = {
  id: 'redshirt',
  rulesVersion: 1,
  schemas: { options: optionsSchema, action: z.enum(ACTIONS) },
  parameters: [],
  pace: () => TICKS_PER_SECOND,
  start,
  step,
  standing: ({ phase, score, level }) => ({
    status: ENDINGS[phase] ?? 'GAME_ALIVE',
    scores: [score],
    winner: phase === 'won' ? 0 : null,
    level,
    toAct: ENDINGS[phase] ? [] : [0],
  }),
  scene,
  commands: ({ kit }) => (kit ? ACTIONS : STEERING_ACTIONS),
  leaderboard,
  // A ship that the command line put him on has not been reached.
  reached: (options, { mode, ship }) => (mode === 'voyage' && ship > options.ship ? ship : undefined),
  daily: () => optionsSchema.parse({ mode: 'deep-space' }),
  bots: BOTS,
  debrief,
  learning,
  goals: { medals: MEDAL_SETS, feats: FEATS },
  boards: {
    schema: deckSchema,
    awaited: (state) => (state.awaitsDeck ? state.ship : undefined),
    make: (_options, seed, ship) => generateDeck(seed, ship),
    take(state, deck) {
      state.awaitsDeck = false
      beamTo(state, deck)
    },
  },
}
