import { z } from 'zod'
import type { Game, Status } from '#shared/engine/game.ts'
import { STEERING_ACTIONS } from '#shared/grid/direction.ts'
import { BOTS } from './bots/index.ts'
import { deckSchema, type Deck } from './deck.ts'
import { TICKS_PER_SECOND } from './figures.ts'
import { optionsSchema, type Options } from './options.ts'
import { scene } from './scene.ts'
import { generateDeck } from './ships/generated.ts'
import { start, type Action, type Event, type Phase, type State } from './state.ts'
import { beamTo, step } from './step.ts'

const ENDINGS: Partial<Record<Phase, Status>> = { won: 'GAME_PASS', lost: 'GAME_OVER' }

export const game: Game<Options, State, Action, Event, Deck> = {
  id: 'redshirt',
  rulesVersion: 1,
  schemas: { options: optionsSchema, action: z.enum(STEERING_ACTIONS) },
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
  commands: () => STEERING_ACTIONS,
  leaderboard: ({ mode, enemies, ship }) => (ship === 0 ? `${mode}-${enemies}` : undefined),
  daily: () => optionsSchema.parse({ mode: 'deep-space' }),
  bots: BOTS,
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
