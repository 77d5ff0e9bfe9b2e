import { at, range, type Point } from '#shared/engine/basics.ts'
import type { Status } from '#shared/engine/game.ts'
import { seedRandom, type Random } from '#shared/engine/random.ts'
import type { Level as ClassicLevel } from '../level.ts'
import type { Difficulty, Options } from '../options.ts'
import { BRICK, FIELD, FINE, firstLevelOf, PLATFORM_YS, worldOf } from './field.ts'
import type { Brick, GuardianKind, Level, Pieces } from './level.ts'

const FIRST_LIVES = 3

/** The capsules that last for a time. `narrow` is the one to dodge. */
export const POWERS = ['wide', 'laser', 'catch', 'slow', 'pierce', 'narrow'] as const
export const CAPSULES = ['multiball', 'life', ...POWERS] as const

export type Power = (typeof POWERS)[number]
export type CapsuleKind = (typeof CAPSULES)[number]

/** Its position is in `FINE` parts of a pixel. */
export interface Ball extends Point {
  id: number
  heading: number
  /** Where it sits on a platform, and for how much longer at most. */
  hold: { seat: number; offset: number; ticksLeft: number } | null
  /** Since it last met a platform or did any damage. */
  idleTicks: number
  /** So that it leaves the portal that it came out of, and does not go straight back in. */
  isInPortal: boolean
}

export interface Platform extends Point {
  width: number
  /** How far it moved in this tick. */
  dx: number
  /** Ticks until its lasers can fire again. */
  reload: number
}

export interface Capsule extends Point {
  kind: CapsuleKind
}

/** What a guardian throws. */
export interface Hazard extends Point {
  dx: number
}

/** An explosive brick that has been hit, and is about to go off. */
export interface Fuse extends Point {
  ticksLeft: number
}

export interface Guardian {
  kind: GuardianKind
  health: number
  /** Its place follows from this, which runs faster once it is angry. */
  clock: number
  /** It can't be hurt again until these have passed. */
  hurtTicks: number
  ticksToAttack: number
}

/** `loading` awaits a level. `lost` and `cleared` are short breaks. */
type Phase = 'loading' | 'serving' | 'playing' | 'lost' | 'cleared'

export interface State extends Pieces {
  difficulty: Difficulty
  /** A level from a file is the whole game. */
  isOwnLevel: boolean
  status: Status
  phase: Phase
  phaseTicks: number
  /** From 1. A level from a file counts as 1. */
  level: number
  world: number
  /** How many breakable bricks the level began with, and has now. */
  levelSize: number
  bricksLeft: number

  platforms: Platform[]
  balls: Ball[]
  capsules: Capsule[]
  lasers: Point[]
  hazards: Hazard[]
  fuses: Fuse[]
  guardian: Guardian | null
  /** The ticks that each has left. All platforms share them. */
  powers: Record<Power, number>

  /** Ticks of play that have sped the balls up. */
  heat: number
  /** Since a ball or a laser last did any damage. */
  dryTicks: number
  /** What is left of the time in which clearing the level pays extra, on a difficulty where it does. */
  quickTicks?: number
  /** Capsules are dealt from a shuffled bag, so that none stays away for long. */
  bag: CapsuleKind[]
  bricksToCapsule: number
  ballsMade: number

  /** The one in play included. */
  lives: number
  score: number
  /** How many extra balls the score has earned. */
  livesEarned: number
  /** Hits since a ball last left a platform. */
  combo: number
  bestCombo: number
  bricksBroken: number
  capsulesCaught: number
  /** No life has been lost on this level. */
  isFlawless: boolean
  random: Random
}

export type Cause = 'ball' | 'laser' | 'blast' | 'lightning'

/** Places are in whole pixels. */
export type Event =
  | { type: 'level-began' | 'help-began' | 'life-earned' | 'life-lost' }
  | { type: 'serve' | 'wall' | 'clang' | 'blast' | 'ball-fell' | 'ball-recalled'; place: Point }
  | { type: 'bounce' | 'ball-caught' | 'laser' | 'platform-hit'; place: Point; seat: number }
  | { type: 'brick'; brick: Brick; cause: Cause; combo: number; points: number }
  | { type: 'portal' | 'lightning'; from: Point; to: Point }
  | { type: 'capsule-dropped'; capsule: Capsule }
  | { type: 'capsule-caught'; capsule: Capsule; seat: number }
  | { type: 'power-ended'; power: Power }
  | { type: 'guardian-hit'; place: Point; points: number }
  | { type: 'guardian-warns' | 'guardian-attacks' | 'guardian-angry' | 'guardian-beaten'; place: Point }
  | { type: 'level-cleared'; points: number }

export type Emit = (event: Event) => void

export function firstLevel({ ownLevel, startLevel, world }: Options): number {
  if (ownLevel) return 1
  return startLevel > 1 ? startLevel : firstLevelOf(world)
}

/** A `.dat` level names no world, and is played in the first. */
export function worldOfLevel(level: Level | ClassicLevel): number {
  return Array.isArray(level) ? 1 : level.world
}

export function noPowers(): State['powers'] {
  return { wide: 0, laser: 0, catch: 0, slow: 0, pierce: 0, narrow: 0 }
}

/** Before its first level has come. */
export function newState(options: Options, seed: number): State {
  const { players, difficulty, ownLevel } = options
  const level = firstLevel(options)
  return {
    difficulty,
    isOwnLevel: ownLevel !== null,
    status: 'GAME_ALIVE',
    phase: 'loading',
    phaseTicks: 0,
    level,
    world: worldOf(level),
    levelSize: 0,
    bricksLeft: 0,
    bricks: [],
    brickSize: BRICK,
    portals: [],
    platforms: range(players).map((seat) => ({
      x: (FIELD.width * (seat + 1)) / (players + 1),
      y: at(PLATFORM_YS, seat),
      width: 0,
      dx: 0,
      reload: 0,
    })),
    balls: [],
    capsules: [],
    lasers: [],
    hazards: [],
    fuses: [],
    guardian: null,
    powers: noPowers(),
    heat: 0,
    dryTicks: 0,
    bag: [],
    bricksToCapsule: 0,
    ballsMade: 0,
    lives: FIRST_LIVES,
    score: 0,
    livesEarned: 0,
    combo: 0,
    bestCombo: 0,
    bricksBroken: 0,
    capsulesCaught: 0,
    isFlawless: true,
    random: seedRandom(seed),
  }
}

export function enterPhase(state: State, phase: Phase): void {
  state.phase = phase
  state.phaseTicks = 0
}

export function addBall(state: State, { x, y }: Point, heading: number): Ball {
  const ball = { id: state.ballsMade++, x, y, heading, hold: null, idleTicks: 0, isInPortal: false }
  state.balls.push(ball)
  return ball
}

/** In whole pixels. */
export function placeOf(ball: Ball): Point {
  return { x: (ball.x / FINE) | 0, y: (ball.y / FINE) | 0 }
}
