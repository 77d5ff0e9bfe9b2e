import { at } from '#shared/engine/basics.ts'
import type { Direction } from '#shared/grid/direction.ts'
import { buildTerrain, startingPlaces, type Place } from './arenas/build.ts'
import { LAYOUTS, type Layout } from './arenas/layouts.ts'
import type { Options } from './options.ts'
import { isSameSide } from './teams.ts'
import type { Terrain } from './terrain.ts'

/** The owner of a cell that nobody holds. */
export const FREE = -1

/** Heads move on every fourth tick. The ticks between take presses, so that a quick pair keeps its order. */
export const TICKS_PER_STEP = 4

export const PATCH_CELLS = 9

export type Cause = 'border' | 'wall' | 'hole' | 'own-trail' | 'cut' | 'head-on' | 'no-land'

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
  /** Cells held. In the classic game it freezes when the player goes out. */
  score: number
  /** `step` is the number of steps that they lasted. */
  out: (Fate & { step: number }) | null
  /** Back in Turf, they stand still for so many more steps. */
  waitSteps: number
  /** For so many more steps they can neither harm nor be harmed. */
  safeSteps: number
  /** In this round of Turf: the rivals that they have put out, and the times that they have been. */
  cuts: number
  outs: number
}

interface RoundResult {
  /** A team goes by its first seat. */
  winner: number | null
  scores: number[]
}

/** What going out costs in a mode, and how its rounds end. */
export interface Rules {
  /** Whoever goes out comes back, so only the bell ends a round. */
  comesBack: boolean
  /** The last seconds, in which captures pay more. */
  rushSeconds: number
}

export interface State {
  options: Options
  rules: Rules
  terrain: Terrain
  /** A generated arena has yet to arrive. */
  awaitsLayout: boolean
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
  | { type: 'gate'; seat: number; from: number; to: number }
  /** What going out cost in Turf. `earned` is the part of `lost` that went to `earner`. */
  | { type: 'forfeit'; seat: number; lost: number[]; earner: number | null; earned: number[] }
  /** On a fresh patch, of which `cells` are new land. */
  | { type: 'back'; seat: number; cells: number[] }
  | { type: 'set-off'; seat: number }
  | { type: 'rush' }
  | { type: 'time-short'; seconds: number }
  | { type: 'round-over'; winner: number | null }

export type Emit = (event: Event) => void

export function cellOf(state: State, { x, y }: { x: number; y: number }): number {
  return y * state.options.size + x
}

export function positionOf(size: number, cell: number): [x: number, y: number] {
  return [cell % size, Math.floor(cell / size)]
}

export function seatsIn(state: State): number[] {
  return state.players.map((_, seat) => seat).filter((seat) => !at(state.players, seat).out)
}

export function seatsMoving(state: State): number[] {
  return seatsIn(state).filter((seat) => at(state.players, seat).waitSteps === 0)
}

/** Those of the other sides who are in. */
export function rivalsOf({ options, players }: State, seat: number): Player[] {
  return players.filter((player, other) => !player.out && !isSameSide(options, seat, other))
}

/** Whether a cell is the seat's land, or its partner's. */
export function isHome({ options, owners }: State, seat: number, cell: number): boolean {
  return isSameSide(options, seat, owners[cell])
}

/** Hands a cell to a seat, or sets it `FREE`, and keeps the scores in step. */
export function giveCell({ owners, players }: State, cell: number, owner: number): void {
  const loser = at(owners, cell)
  if (loser !== FREE) at(players, loser).score--
  if (owner !== FREE) at(players, owner).score++
  owners[cell] = owner
}

/** The three by three cells on which a player starts. */
export function patchAround(size: number, middle: number): number[] {
  return [middle - size, middle, middle + size].flatMap((cell) => [cell - 1, cell, cell + 1])
}

export function newPlayer({ x, y, heading }: Place, score = PATCH_CELLS): Player {
  return {
    x,
    y,
    heading,
    turns: [],
    trail: [],
    score,
    out: null,
    waitSteps: 0,
    safeSteps: 0,
    cuts: 0,
    outs: 0,
  }
}

export function start(rules: Rules, options: Options, seed: number): State {
  const { arena, size } = options
  const rotation = seed % 3
  const awaitsLayout = arena === 'generated'
  const terrain = buildTerrain(LAYOUTS[awaitsLayout ? 'open' : arena], size)
  return { options, rules, terrain, awaitsLayout, rotation, results: [], ...freshRound(options, rotation) }
}

export function takeLayout(state: State, layout: Layout): void {
  state.terrain = buildTerrain(layout, state.options.size)
  state.awaitsLayout = false
}

export function freshRound(
  options: Options,
  rotation: number,
): Pick<State, 'phase' | 'tick' | 'steps' | 'owners' | 'players'> {
  const { size } = options
  const owners = Array.from({ length: size * size }, () => FREE)
  const players = startingPlaces(options, rotation).map((place, seat) => {
    for (const cell of patchAround(size, place.y * size + place.x)) owners[cell] = seat
    return newPlayer(place)
  })
  return { phase: 'countdown', tick: 0, steps: 0, owners, players }
}
