import { at } from '#shared/engine/basics.ts'
import { pick, seedRandom, shuffled, type Random } from '#shared/engine/random.ts'
import { DIRECTIONS, STEERING_ACTIONS, type Direction, type SteeringAction } from '#shared/grid/direction.ts'
import { UNREACHABLE } from '#shared/grid/distances.ts'
import type { Edge } from '#shared/grid/tile-map.ts'
import { emptyTurnBuffer, type TurnBuffer } from '#shared/grid/turn-buffer.ts'
import { layoutOf, type Deck } from './deck.ts'
import { CHARGES, CREWMAN_PACE, LIVES } from './figures.ts'
import type { EnemyKind, Options } from './options.ts'
import { difficultyOf, fixedDeck } from './ships/index.ts'
import type { Walker } from './walker.ts'

/** Fire the phaser, or shut a door. He goes on as he was going. */
export const KIT_ACTIONS = ['FIRE', 'SHUT'] as const
export const ACTIONS = [...STEERING_ACTIONS, ...KIT_ACTIONS] as const

export type KitAction = (typeof KIT_ACTIONS)[number]
export type Action = (typeof ACTIONS)[number]

export interface Crewman extends Walker {
  isWalking: boolean
  turn: TurnBuffer
}

export interface Enemy extends Walker {
  kind: EnemyKind
  mood: 'chase' | 'flee' | 'gone' | 'stunned'
  /** Until one that is gone or stunned comes back. */
  returnTicks: number
  /** The nearest by path that it has lately been, and how long ago. */
  nearest: number
  ticksSinceNearer: number
  /** While this lasts, an Instinct enemy follows the shortest path. */
  trackingTicks: number
}

/** A phaser's beam, from `cell` for `length` cells, and the enemy at its end. */
export interface Shot {
  cell: number
  heading: Direction
  length: number
  enemy: number | null
}

export interface Kit {
  charges: number
  /** The last shot, and how long until the next can follow. */
  shot: Shot | null
  reloadTicks: number
  /** The shut door, how long it stays so, and how long until he can shut another. */
  door: Edge | null
  doorTicks: number
  doorWaitTicks: number
}

/** Only in `running` does anyone move. */
export type Phase = 'arriving' | 'running' | 'caught' | 'message' | 'cleared' | 'ending' | 'won' | 'lost'

/** All that is set afresh by a change of board. */
interface Boarding {
  deck: Deck
  /** Cells. These lists are replaced rather than changed, so copies of a state may share them. */
  dots: readonly number[]
  pills: readonly number[]
  fleeTicks: number
  crewman: Crewman
  enemies: Enemy[]
  /** Null in a run without the kit. */
  kit: Kit | null
  phase: Phase
  /** Since the phase began. */
  phaseTicks: number
}

/** Where a mode's ships come from, and how it is won. */
export interface Course {
  /** With one, he stays aboard, and the crystals come back until he has it. */
  winningScore: number | null
  /** Clearing this ship wins. */
  lastShip: number | null
  isGenerated: boolean
}

export interface State extends Boarding {
  course: Course
  enemyKind: EnemyKind
  random: Random
  /** 0 is Classic's own. */
  ship: number
  /** Deep Space cannot go on until the ship's deck has been generated. */
  awaitsDeck: boolean
  isAway: boolean
  level: number
  score: number
  lives: number
  /** The last tick's steering, which tells a new press from a held one. */
  held: SteeringAction
}

/** A phase is an event too, when it begins. */
export type Event =
  | { type: Phase | 'flee-warning' | 'flee-ended' | 'refilled' | 'no-charge' | 'no-door' | 'door-ready' }
  | { type: 'dot' | 'pill' | 'tunnel' | 'fired' | 'door-shut' | 'door-opened'; cell: number }
  | { type: 'zapped' | 'returned' | 'grabbed' | 'stunned' | 'woke' | 'bumped'; cell: number; enemy: number }

export type Emit = (event: Event) => void

function fullKit(): Kit {
  return { charges: CHARGES, shot: null, reloadTicks: 0, door: null, doorTicks: 0, doorWaitTicks: 0 }
}

export function start(course: Course, options: Options, seed: number): State {
  const { enemies, ship: firstShip } = options
  const staysAboard = course.winningScore !== null
  const random = seedRandom(seed)
  const ship = staysAboard ? firstShip : Math.max(1, firstShip)
  return {
    course,
    enemyKind: enemies,
    random,
    ship,
    awaitsDeck: course.isGenerated,
    isAway: false,
    level: staysAboard ? 1 : ship,
    score: 0,
    lives: LIVES,
    held: 'NONE',
    ...board(fixedDeck(ship), { ship, enemyKind: enemies, random, kit: options.kit ? fullKit() : null }),
  }
}

/** A full board, with him at its start and the enemies on its bridge. */
export function board(deck: Deck, run: Pick<State, 'ship' | 'enemyKind' | 'random' | 'kit'>): Boarding {
  const { start: cell, bridge, dots, pills } = layoutOf(deck)
  const { paces, tacticians } = difficultyOf(run)
  const stations = shuffled(run.random, bridge)
  const enemies = paces.map((pace, index): Enemy => ({
    cell: at(stations, index),
    heading: pick(run.random, DIRECTIONS),
    progress: 0,
    pace,
    // The slowest are the first to turn Tactical.
    kind: index >= paces.length - tacticians ? 'tactical' : run.enemyKind,
    mood: 'chase',
    returnTicks: 0,
    nearest: UNREACHABLE,
    ticksSinceNearer: 0,
    trackingTicks: 0,
  }))
  const crewman: Crewman = {
    cell,
    heading: 'DOWN',
    progress: 0,
    pace: CREWMAN_PACE,
    isWalking: false,
    turn: emptyTurnBuffer(),
  }
  const kit = run.kit && fullKit()
  return { deck, dots, pills, fleeTicks: 0, crewman, enemies, kit, phase: 'arriving', phaseTicks: 0 }
}

export function enterPhase(state: State, phase: Phase, emit: Emit): void {
  state.phase = phase
  state.phaseTicks = 0
  emit({ type: phase })
}
