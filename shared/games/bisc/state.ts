import { at, range } from '#shared/engine/basics.ts'
import type { Direction } from '#shared/grid/direction.ts'
import type { Options } from './options.ts'

/** The owner of a cell that nobody holds. */
export const FREE = -1

/** Heads move on every fourth tick. The ticks between take presses, so that a quick pair keeps its order. */
export const TICKS_PER_STEP = 4

export type Cause = 'border' | 'own-trail' | 'cut' | 'head-on' | 'no-land'

/** How a player went out, and by whose doing. */
export interface Fate {
  cause: Cause
  by: number | null
}

export interface Player {
  x: number
  y: number
  heading: Direction
  /** Turns not yet taken, oldest first. */
  turns: { direction: Direction; ticksLeft: number }[]
  /** Cells, oldest first. Off their own land, the last is the one under the head. */
  trail: number[]
  /** Cells held. It freezes when the player goes out. */
  score: number
  /** `step` is the number of steps that they lasted. */
  out: (Fate & { step: number }) | null
}

interface RoundResult {
  winner: number | null
  scores: number[]
}

export interface State {
  options: Options
  /** A `break` lies between two rounds of a match. */
  phase: 'countdown' | 'playing' | 'break' | 'over'
  /** Ticks since the phase began. */
  tick: number
  /** Steps taken in this round. */
  steps: number
  /** Moves three players round their starting places. */
  rotation: number
  /** A seat or `FREE` for each cell. A cell is `y * size + x`. */
  owners: number[]
  players: Player[]
  results: RoundResult[]
}

export type Event =
  | { type: 'round-start' }
  /** 3, 2, 1, and 0 for go. */
  | { type: 'count'; seconds: number }
  | { type: 'turn'; seat: number }
  | { type: 'venture'; seat: number }
  /** `stolen` counts those of `cells` that were a rival's. */
  | { type: 'capture'; seat: number; cells: number[]; trail: number[]; stolen: number }
  /** `cell` is where it happened: for a cut, the place on the trail. */
  | { type: 'out'; seat: number; fate: Fate; cell: number; trail: number[] }
  | { type: 'time-short'; seconds: number }
  | { type: 'round-over'; winner: number | null }

export type Emit = (event: Event) => void

export function cellOf(state: State, { x, y }: { x: number; y: number }): number {
  return y * state.options.size + x
}

export function positionOf(size: number, cell: number): [x: number, y: number] {
  return [cell % size, Math.floor(cell / size)]
}

export function isInside(size: number, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < size && y < size
}

export function seatsIn(state: State): number[] {
  return range(state.players.length).filter((seat) => !at(state.players, seat).out)
}

export function start(options: Options, seed: number): State {
  const rotation = seed % 3
  return { options, rotation, results: [], ...freshRound(options, rotation) }
}

export function freshRound(
  options: Options,
  rotation: number,
): Pick<State, 'phase' | 'tick' | 'steps' | 'owners' | 'players'> {
  const { size } = options
  const owners = Array.from({ length: size * size }, () => FREE)
  const players = startingPlaces(options, rotation).map(([x, y], seat): Player => {
    for (const row of [y - 1, y, y + 1]) owners.fill(seat, row * size + x - 1, row * size + x + 2)
    return { x, y, heading: x < size / 2 ? 'RIGHT' : 'LEFT', turns: [], trail: [], score: 9, out: null }
  })
  return { phase: 'countdown', tick: 0, steps: 0, owners, players }
}

function startingPlaces({ size, players }: Options, rotation: number): [number, number][] {
  const near = Math.floor(size / 4)
  const far = size - 1 - near
  const corners: [number, number][] = [
    [near, near],
    [far, far],
    [far, near],
    [near, far],
  ]
  if (players !== 3) return corners.slice(0, players)
  // No three places in a square are quite alike, so the seats take turns at them.
  const triangle: [number, number][] = [
    [near - 1, near + 1],
    [far + 1, near + 1],
    [Math.floor((size - 1) / 2), far],
  ]
  return range(3).map((seat) => at(triangle, (seat + rotation) % 3))
}
