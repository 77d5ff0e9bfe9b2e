import { z } from 'zod'
import { defineGame, type Game } from '#shared/engine/game.ts'
import { defineMode } from '#shared/engine/mode.ts'
import { Run } from '#shared/engine/run.ts'
import type { Seat } from '#shared/engine/seat.ts'

const optionsSchema = z.object({ isTurnBased: z.boolean().default(false), players: z.int().default(2) })
type Options = z.infer<typeof optionsSchema>
type State = Options & { tick: number; scores: number[]; level: number; left: number }

const LAST_LEVEL = 3
const seatsToAct = ({ isTurnBased, tick, scores }: State) =>
  isTurnBased ? [tick % scores.length] : [...scores.keys()]

/** The least that has seats, boards, events and an end. A board is the number of points that its level holds. */
const mode = defineMode<Options, State, string, string, number>({
  id: 'counting',
  about: 'the only one',
  seating: { counts: [1, 2] },
  pace: ({ isTurnBased }) => (isTurnBased ? 'turn-based' : 10),
  actions: ['NONE', 'ADD'],
  start: (options) => ({ ...options, tick: 0, scores: Array(options.players).fill(0), level: 0, left: 0 }),
  step(state, actions, emit) {
    for (const seat of seatsToAct(state)) {
      if (actions[seat] !== 'ADD' || state.left === 0) continue
      state.scores[seat]!++
      state.left--
      emit(`added ${seat}`)
    }
    state.tick++
  },
  standing: (state) => ({
    status: state.level === LAST_LEVEL && state.left === 0 ? 'GAME_OVER' : 'GAME_ALIVE',
    scores: [...state.scores],
    winner: null,
    toAct: seatsToAct(state),
  }),
  scene: () => ({}),
  commands: () => ['NONE', 'ADD', 'SKIP'],
  ranking: { id: ['points'] },
  reached: (_options, { level }) => level,
  bots: { adder: { create: () => ({ act: () => 'ADD' }) } },
  boards: {
    schema: z.int(),
    awaited: ({ level, left }) => (left === 0 && level < LAST_LEVEL ? level + 1 : undefined),
    make: () => 10,
    take: (state, board) => void Object.assign(state, { level: state.level + 1, left: board }),
  },
})

export const counter = defineGame({ id: 'counter', rulesVersion: 1, options: optionsSchema, modes: [mode] })

export const PERSON: Seat = { kind: 'person', name: 'An' }

export function counterRun({ isTurnBased = false, seats = [PERSON, PERSON] } = {}): Run {
  return new Run(counter as Game, { options: { isTurnBased, players: seats.length }, seed: 1, seats })
}
