import type { Level as ClassicLevel } from '../level.ts'
import type { Options } from '../options.ts'
import { intentOf, type Action, type Intent } from './actions.ts'
import { FULL_HEAT, hold, moveBalls } from './balls.ts'
import { burnFuses, moveBricks } from './bricks.ts'
import { moveCapsules, runDownPowers } from './capsules.ts'
import { QUICK_TICKS, TUNINGS } from './difficulties.ts'
import { LEVEL_COUNT, TICKS_PER_SECOND } from './field.ts'
import { moveGuardian, moveHazards, newGuardian } from './fight.ts'
import { sine } from './heading.ts'
import { hasFewBricks } from './help.ts'
import { moveLasers, workCannons } from './lasers.ts'
import { isBreakable, piecesOf, type Board } from './level.ts'
import { carry, fullWidth, movePlatform } from './platforms.ts'
import { addPoints, pointsForLevel, pointsForWinning } from './scoring.ts'
import {
  addBall,
  enterPhase,
  newState,
  noPowers,
  placeOf,
  worldOfLevel,
  type Emit,
  type State,
} from './state.ts'

export const SERVE_TICKS = 6 * TICKS_PER_SECOND
/** A button that is still held from the last rally does not serve at once. */
const TICKS_BEFORE_SERVE = 20
const BREAK_TICKS = { lost: 70, cleared: 130, guardianBeaten: 240 }
const BRICKS_TO_FIRST_CAPSULE = 3
/** A waiting ball slides to and fro by so many pixels, and the moment of the serve picks its angle. */
const SERVE_SWAY = 30

export function start(options: Options, seed: number): State {
  const state = newState(options, seed)
  for (const platform of state.platforms) platform.width = fullWidth(state)
  if (options.ownLevel) beginLevel(state, options.ownLevel)
  return state
}

export function beginLevel(state: State, level: Board | ClassicLevel): void {
  Object.assign(state, piecesOf(level))
  state.world = worldOfLevel(level)
  state.guardian = 'guardian' in level && level.guardian ? newGuardian(level.guardian) : null
  state.levelSize = state.bricksLeft = state.bricks.filter(isBreakable).length
  state.bricksToCapsule = BRICKS_TO_FIRST_CAPSULE
  state.heat = 0
  if (TUNINGS[state.difficulty].pointsPerSecond > 0) state.quickTicks = QUICK_TICKS
  state.isFlawless = true
  state.fuses = []
  beginServe(state)
}

function beginServe(state: State): void {
  enterPhase(state, 'serving')
  state.combo = state.dryTicks = 0
  state.platforms.forEach((platform, seat) => hold(state, addBall(state, platform, 0), seat, 0, SERVE_TICKS))
}

export function step(state: State, actions: readonly Action[], emit: Emit): void {
  if (state.status !== 'GAME_ALIVE') return
  const intents = state.platforms.map((platform, seat) => {
    const intent = intentOf(actions[seat])
    movePlatform(state, platform, intent)
    return intent
  })
  state.phaseTicks++
  if (state.phase === 'cleared') return celebrate(state)
  if (state.phase === 'serving' && state.phaseTicks === 1 && state.isFlawless) emit({ type: 'level-began' })

  moveBricks(state)
  moveGuardian(state, emit)
  carryBalls(state, intents, emit)
  if (state.phase === 'playing') play(state, intents, emit)
  else if (state.phase === 'lost' && state.phaseTicks >= BREAK_TICKS.lost) beginServe(state)
}

function carryBalls(state: State, intents: readonly Intent[], emit: Emit): void {
  const isTooSoon = state.phase === 'serving' && state.phaseTicks < TICKS_BEFORE_SERVE
  for (const ball of state.balls) {
    if (!ball.hold) continue
    const { seat } = ball.hold
    if (state.phase === 'serving') ball.hold.offset = sine(20 * state.phaseTicks, SERVE_SWAY)
    carry(state, ball)
    if (--ball.hold.ticksLeft > 0 && (isTooSoon || !intents[seat]?.isFiring)) continue
    ball.hold = null
    emit({ type: 'serve', place: placeOf(ball) })
  }
  if (state.phase === 'serving' && state.balls.some((ball) => !ball.hold)) enterPhase(state, 'playing')
}

function play(state: State, intents: readonly Intent[], emit: Emit): void {
  const hadFewBricks = hasFewBricks(state)
  state.heat = Math.min(FULL_HEAT, state.heat + 1)
  state.dryTicks++
  if (state.quickTicks) state.quickTicks--
  runDownPowers(state, emit)
  intents.forEach(({ isFiring }, seat) => workCannons(state, seat, isFiring, emit))
  moveBalls(state, emit)
  moveLasers(state, emit)
  burnFuses(state, emit)
  moveCapsules(state, emit)
  moveHazards(state, emit)

  const isBurning = state.fuses.length > 0
  if (state.guardian ? state.guardian.health === 0 : state.bricksLeft === 0) clearLevel(state, emit)
  else if (state.balls.length === 0 && !isBurning) loseLife(state, emit)
  else if (hasFewBricks(state) && !hadFewBricks) emit({ type: 'help-began' })
}

function clearTheAir(state: State): void {
  state.balls = []
  state.capsules = []
  state.lasers = []
  state.hazards = []
  state.powers = noPowers()
}

function clearLevel(state: State, emit: Emit): void {
  const isJourneyOver = !state.isOwnLevel && state.level >= LEVEL_COUNT
  const points = pointsForLevel(state) + (isJourneyOver ? pointsForWinning(state) : 0)
  // Spare balls have just been paid for, so the last points earn no more of them.
  if (isJourneyOver) state.score += points
  else addPoints(state, points, emit)
  clearTheAir(state)
  enterPhase(state, 'cleared')
  if (isJourneyOver || state.isOwnLevel) state.status = 'GAME_PASS'
  emit({ type: 'level-cleared', points })
}

function celebrate(state: State): void {
  if (state.phaseTicks < (state.guardian ? BREAK_TICKS.guardianBeaten : BREAK_TICKS.cleared)) return
  state.level++
  enterPhase(state, 'loading')
}

function loseLife(state: State, emit: Emit): void {
  clearTheAir(state)
  enterPhase(state, 'lost')
  state.heat = Math.floor(state.heat / 2)
  state.isFlawless = false
  if (--state.lives === 0) state.status = 'GAME_OVER'
  emit({ type: 'life-lost' })
}
