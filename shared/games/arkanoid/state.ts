import type { Status } from '#shared/engine/game.ts'
import { randomInt, seedRandom, type Random } from '#shared/engine/random.ts'
import { BALL_SIZE, PLATFORM, SERVE_OFFSET } from './field.ts'
import { HARD_TYPE, type Level } from './level.ts'
import type { Difficulty, Options } from './options.ts'

/** MLGame's commands: all that an outside bot may answer. */
export const COMMANDS = ['NONE', 'MOVE_LEFT', 'MOVE_RIGHT', 'SERVE_TO_LEFT', 'SERVE_TO_RIGHT'] as const
export const ACTIONS = [...COMMANDS, 'FREE_SERVE'] as const
export type Action = (typeof ACTIONS)[number]

export interface Ball {
  x: number
  y: number
  dx: number
  dy: number
}

export interface Platform {
  x: number
  /** How far it moved in this frame. */
  dx: number
}

/** A cracked brick was hard, and now plays as a normal one. */
export interface Brick {
  readonly x: number
  readonly y: number
  readonly kind: 'normal' | 'hard' | 'cracked'
}

/** All that the physics needs. */
export interface Court {
  difficulty: Difficulty
  ball: Ball
  platform: Platform
  bricks: Brick[]
}

/** `loading` awaits a level's bricks. `lost` and `cleared` are short breaks, which classic mode never has. */
type Phase = 'loading' | 'serving' | 'flying' | 'lost' | 'cleared'

/** How far a mode goes. */
export interface Course {
  balls: number
  /** Whether clearing the first level wins. */
  isSingle: boolean
  /** Clearing this level wins, and the spare balls then pay. */
  lastLevel: number | null
}

export interface State extends Court {
  course: Course
  status: Status
  phase: Phase
  phaseFrames: number
  /** From 1. A level from a file counts as 1. */
  level: number
  /** How many bricks the level began with. */
  levelSize: number
  /** The one in play included. */
  balls: number
  score: number
  /** Bricks hit since the ball left the platform. */
  combo: number
  bestCombo: number
  bricksBroken: number
  /** How often the ball has left the platform since it last hit a brick. */
  idleReturns: number
  random: Random
}

export type Slice = 'none' | 'fast' | 'back'

/** Something that the ball met. */
export type Contact =
  | { type: 'wall'; side: 'left' | 'right' | 'top' }
  | { type: 'platform'; slice: Slice }
  | { type: 'brick'; brick: Brick; isBroken: boolean }

export type Event =
  | Exclude<Contact, { type: 'brick' }>
  | { type: 'brick'; brick: Brick; isBroken: boolean; isFast: boolean; combo: number; points: number }
  | { type: 'serve' }
  | { type: 'free-serve-offered' }
  | { type: 'free-serve' }
  | { type: 'ball-lost' }
  | { type: 'level-cleared'; points: number }

export type Emit = (event: Event) => void

export function start(course: Course, options: Options, seed: number, level = options.startLevel): State {
  const random = seedRandom(seed)
  const x = options.varied ? randomInt(random, 0, PLATFORM.maxX) : PLATFORM.startX
  return {
    difficulty: options.difficulty,
    ball: ballOnPlatform(x),
    platform: { x, dx: 0 },
    bricks: [],
    course,
    status: 'GAME_ALIVE',
    phase: 'loading',
    phaseFrames: 0,
    level,
    levelSize: 0,
    balls: course.balls,
    score: 0,
    combo: 0,
    bestCombo: 0,
    bricksBroken: 0,
    idleReturns: 0,
    random,
  }
}

export function ballOnPlatform(platformX: number): Ball {
  return { x: platformX + SERVE_OFFSET, y: PLATFORM.y - BALL_SIZE, dx: 0, dy: 0 }
}

export function bricksOf(level: Level): Brick[] {
  return level.map(([x, y, type]) => ({ x, y, kind: type === HARD_TYPE ? 'hard' : 'normal' }))
}

export function enterPhase(state: State, phase: Phase): void {
  state.phase = phase
  state.phaseFrames = 0
}

export function beginLevel(state: State, level: Level): void {
  state.bricks = bricksOf(level)
  state.levelSize = level.length
  beginServe(state)
}

export function beginServe(state: State): void {
  state.ball = ballOnPlatform(state.platform.x)
  state.combo = 0
  state.idleReturns = 0
  enterPhase(state, 'serving')
}
