import { at, range } from '#shared/engine/basics.ts'
import { shuffled } from '#shared/engine/random.ts'
import { emptyTurnBuffer } from '#shared/grid/turn-buffer.ts'
import { release } from '../ghost-modes.ts'
import type { Options } from '../options.ts'
import { startLevel } from '../rounds.ts'
import { start, type Action, type State } from '../state.ts'

/** By the number of players: the ordinary ghosts that join in, and the score that wins. */
const BALANCE: Record<number, { ordinaryGhosts: number; target: number }> = {
  2: { ordinaryGhosts: 2, target: 10_000 },
  3: { ordinaryGhosts: 1, target: 7000 },
  4: { ordinaryGhosts: 0, target: 6000 },
}

export type VersusOptions = Options & { players: number }

export interface VersusState extends State {
  versus: {
    /** The seats: Pac-Man's, then the others, the longest wait first. */
    line: readonly number[]
    /** Who caught him, once this turn has ended so. Null for an ordinary ghost, too. */
    catcher: number | null
    turnTicks: number
    target: number
    winner: number | null
    /** By seat. */
    lastActions: readonly Action[]
    scores: readonly number[]
    catches: readonly number[]
    pacManTicks: readonly number[]
  }
}

export function balanceOf(players: number): (typeof BALANCE)[number] {
  const balance = BALANCE[players]
  if (!balance) throw new RangeError(`Versus is not for ${players} players`)
  return balance
}

export function pacManSeat({ versus }: VersusState): number {
  return at(versus.line, 0)
}

/** Whoever catches him; if no player does, whoever has waited longest. */
export function nextSeat({ versus }: VersusState): number {
  return versus.catcher ?? at(versus.line, 1)
}

export function startVersus(options: VersusOptions, seed: number): VersusState {
  const state = start(options, seed)
  const seats = range(options.players)
  const zeros = seats.map(() => 0)
  const versus = {
    line: shuffled(state.random, seats),
    catcher: null,
    turnTicks: 0,
    target: balanceOf(options.players).target,
    winner: null,
    lastActions: [],
    scores: zeros,
    catches: zeros,
    pacManTicks: zeros,
  }
  return { ...state, lives: 1, hasElroy: false, versus }
}

/** Every turn has a new maze. The ordinary ghosts come first, and the players' start by their place in the line. */
export function startTurn(state: VersusState, maze: readonly string[]): void {
  const [, ...hunters] = state.versus.line
  const { ordinaryGhosts } = balanceOf(state.versus.line.length)
  startLevel(state, maze)
  state.ghosts.length = ordinaryGhosts + hunters.length
  for (const [place, seat] of hunters.entries()) {
    const ghost = at(state.ghosts, ordinaryGhosts + place)
    ghost.player = { seat, turn: emptyTurnBuffer() }
    if (ghost.mode === 'house') release(ghost)
  }
}
