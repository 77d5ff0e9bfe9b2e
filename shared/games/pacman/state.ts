import type { Point } from '#shared/engine/basics.ts'
import { seedRandom, type Random } from '#shared/engine/random.ts'
import type { Direction, SteeringAction } from '#shared/grid/direction.ts'
import type { TileSet } from '#shared/grid/tile-set.ts'
import { emptyTurnBuffer, type TurnBuffer } from '#shared/grid/turn-buffer.ts'
import type { Actor } from './actor.ts'
import type { Fruit } from './levels.ts'
import type { Options } from './options.ts'

export type Action = SteeringAction

export interface PacMan extends Actor {
  turn: TurnBuffer
  stallTicks: number
  /** Drives the mouth. */
  travelledPixels: number
}

export const GHOST_NAMES = ['blinky', 'pinky', 'inky', 'clyde'] as const

export type GhostName = (typeof GHOST_NAMES)[number]

/** See ghost-modes.ts for what leads from one to another. */
export type GhostMode = 'house' | 'leaving' | 'scatter' | 'chase' | 'frightened' | 'eaten'

export interface Ghost extends Actor {
  name: GhostName
  mode: GhostMode
  /** Frightened, or will be once it is out of the house. */
  isBlue: boolean
  mustReverse: boolean
  /** Eaten while this ghost was the first to wait in the house. */
  dotsCounted: number
  /** What it was just eaten for, while play is frozen to show that. */
  shownPoints: number
  /** In Versus, who steers it. */
  player?: { seat: number; turn: TurnBuffer }
}

/** Only `playing` moves anyone. `waiting` is for the next maze; `frozen` shows an eaten ghost's points. */
type Phase = 'waiting' | 'ready' | 'playing' | 'frozen' | 'dying' | 'cleared' | 'interlude' | 'over'

/** What all modes have. Sprint and Versus each add a part of their own. */
export interface State {
  options: Options
  seed: number
  random: Random
  phase: Phase
  /** Since the phase began. */
  phaseTicks: number
  lastAction: Action
  level: number
  score: number
  /** With the one in play. */
  lives: number
  /** Whether Blinky speeds up when few dots are left. */
  hasElroy: boolean

  /** With the dots as they were laid; no rows before the first level. */
  maze: readonly string[]
  /** Those not yet eaten. Energizers count as dots. */
  dots: TileSet
  dotsLeft: number
  fruitTicks: number
  pacMan: PacMan
  /** In the order of `GHOST_NAMES`. */
  ghosts: Ghost[]

  /** The place in the level's series of scatter and chase, and the ticks spent there. */
  wave: number
  waveTicks: number
  frightTicks: number
  ghostsEatenInFright: number
  ticksWithoutDot: number
  /** Null until he dies on this level. */
  dotsSinceDeath: number | null
}

export type Event =
  | { type: 'ready'; isNewLevel: boolean }
  | { type: 'dot' | 'energizer'; tile: number }
  | { type: 'ghost-eaten'; ghost: GhostName; points: number; place: Point }
  | { type: 'fruit-eaten'; fruit: Fruit; points: number; place: Point }
  | { type: 'fruit-appeared'; place: Point }
  | { type: 'ghost-revived' | 'extra-life' }
  | { type: 'caught' | 'cleared' | 'game-over' }
  // Sprint's own.
  | { type: 'half-cleared' | 'carving' | 'dots-laid'; side: number }
  | { type: 'passage-dug' | 'wall-built'; place: Point }
  | { type: 'pace-rose' | 'chained' | 'streak-rose' | 'streak-broken' }

export type Emit = (event: Event) => void

const STARTING_LIVES = 3

export function newPacMan({ x, y }: Point, direction: Direction): PacMan {
  return { x, y, direction, carry: 0, turn: emptyTurnBuffer(), stallTicks: 0, travelledPixels: 0 }
}

export function start(options: Options, seed: number): State {
  return {
    options,
    seed,
    random: seedRandom(seed),
    phase: 'waiting',
    phaseTicks: 0,
    lastAction: 'NONE',
    level: options.level,
    score: 0,
    lives: STARTING_LIVES,
    hasElroy: true,
    maze: [],
    dots: [],
    dotsLeft: 0,
    fruitTicks: 0,
    pacMan: newPacMan({ x: 0, y: 0 }, 'LEFT'),
    ghosts: [],
    wave: 0,
    waveTicks: 0,
    frightTicks: 0,
    ghostsEatenInFright: 0,
    ticksWithoutDot: 0,
    dotsSinceDeath: null,
  }
}

export function enterPhase(state: State, phase: Phase): void {
  state.phase = phase
  state.phaseTicks = 0
}

// Fields are spelled out: copies of copies that were made by spreading are slow to make and slow to read.
function copyPacMan({ x, y, direction, carry, turn, stallTicks, travelledPixels }: PacMan): PacMan {
  const ownTurn = { wanted: turn.wanted, tilesPassed: turn.tilesPassed }
  return { x, y, direction, carry, turn: ownTurn, stallTicks, travelledPixels }
}

function copyGhost(ghost: Ghost): Ghost {
  if (ghost.player) return { ...ghost }
  const { name, x, y, direction, carry, mode, isBlue, mustReverse, dotsCounted, shownPoints } = ghost
  return { name, x, y, direction, carry, mode, isBlue, mustReverse, dotsCounted, shownPoints }
}

/** Many times faster than `structuredClone`, for bots. The copy draws from the same random generator. */
export function copyState<Own extends State>(state: Own): Own {
  return {
    ...state,
    dots: state.dots.slice(),
    pacMan: copyPacMan(state.pacMan),
    ghosts: state.ghosts.map(copyGhost),
  }
}
