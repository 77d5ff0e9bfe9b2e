import { isFast, isLost, moveBall, movePlatform } from './physics.ts'
import { pointsForHit, pointsForLevel, SPARE_BALL_POINTS } from './scoring.ts'
import { awaitServe, IDLE_RETURNS_FOR_FREE_SERVE, isFreeServeOffered } from './serve.ts'
import { beginServe, enterPhase, type Action, type Contact, type Emit, type State } from './state.ts'

const LOST_FRAMES = 36
const CLEARED_FRAMES = 60

export function step(state: State, actions: readonly Action[], emit: Emit): void {
  if (state.status !== 'GAME_ALIVE') return
  const action = actions[0] ?? 'NONE'
  state.phaseFrames++
  movePlatform(state.platform, action)

  if (action === 'FREE_SERVE' && isFreeServeOffered(state)) {
    beginServe(state)
    emit({ type: 'free-serve' })
  } else if (state.phase === 'flying') fly(state, emit)
  else if (state.phase === 'serving') awaitServe(state, action, emit)
  else if (state.phase === 'lost' && state.phaseFrames >= LOST_FRAMES) beginServe(state)
  else if (state.phase === 'cleared' && state.phaseFrames >= CLEARED_FRAMES) {
    state.level++
    enterPhase(state, 'loading')
  }
}

function fly(state: State, emit: Emit): void {
  moveBall(state, (contact) => count(state, contact, emit))
  if (state.bricks.length === 0) clearLevel(state, emit)
  else if (isLost(state.ball)) loseBall(state, emit)
}

function count(state: State, contact: Contact, emit: Emit): void {
  if (contact.type === 'brick') {
    const combo = ++state.combo
    const { brick, isBroken } = contact
    const points = pointsForHit(brick, combo, isFast(state.ball))
    state.score += points
    state.bestCombo = Math.max(state.bestCombo, combo)
    state.idleReturns = 0
    if (isBroken) state.bricksBroken++
    emit({ type: 'brick', brick, isBroken, isFast: isFast(state.ball), combo, points })
    return
  }
  emit(contact)
  if (contact.type !== 'platform' || state.ball.dy > 0) return
  state.combo = 0
  if (++state.idleReturns === IDLE_RETURNS_FOR_FREE_SERVE) emit({ type: 'free-serve-offered' })
}

function clearLevel(state: State, emit: Emit): void {
  const { isSingle, lastLevel } = state.course
  const isLast = lastLevel !== null && state.level >= lastLevel
  const points = pointsForLevel(state.level) + (isLast ? SPARE_BALL_POINTS * (state.balls - 1) : 0)
  state.score += points
  if (isSingle || isLast) state.status = 'GAME_PASS'
  else enterPhase(state, 'cleared')
  emit({ type: 'level-cleared', points })
}

function loseBall(state: State, emit: Emit): void {
  if (--state.balls === 0) state.status = 'GAME_OVER'
  else enterPhase(state, 'lost')
  emit({ type: 'ball-lost' })
}
