import { at } from '#shared/engine/basics.ts'
import type { SteeringAction } from '#shared/grid/direction.ts'
import { freeLand, settleLand } from './captures.ts'
import { moveHeads } from './crashes.ts'
import type { Options } from './options.ts'
import { countedScores, roundsWon, roundWinner, stepsLeft } from './outcome.ts'
import { freshRound, seatsIn, TICKS_PER_STEP, type Emit, type State } from './state.ts'
import { queueTurn, takeTurn } from './turns.ts'

export const COUNTDOWN_SECONDS = 3
const BREAK_SECONDS = 4
export const WARNING_SECONDS = 10

export function ticksPerSecond(options: Options): number {
  return options.speed * TICKS_PER_STEP
}

/** Whether the heads move on the next tick. */
export function isStepDue(state: State): boolean {
  return state.phase === 'playing' && state.tick % TICKS_PER_STEP === 0
}

export type Advance = (state: State, emit: Emit) => void

export function step(advance: Advance, state: State, actions: readonly SteeringAction[], emit: Emit): void {
  if (state.phase === 'over') return
  if (state.phase === 'break') return rest(state, emit)
  state.players.forEach((player, seat) => {
    if (!player.out) queueTurn(player, actions[seat] ?? 'NONE')
  })
  if (state.phase === 'countdown') return countDown(state, emit)
  const isDue = isStepDue(state)
  state.tick++
  if (isDue) takeStep(advance, state, emit)
}

function countDown(state: State, emit: Emit): void {
  const second = ticksPerSecond(state.options)
  if (state.tick % second === 0) emit({ type: 'count', seconds: COUNTDOWN_SECONDS - state.tick / second })
  if (++state.tick < COUNTDOWN_SECONDS * second) return
  enter(state, 'playing')
  emit({ type: 'count', seconds: 0 })
}

/** One step of the classic game, once the heads have turned. */
export function advanceClassic(state: State, emit: Emit): void {
  freeLand(state, moveHeads(state, emit))
  settleLand(state, emit)
  state.steps++
}

function takeStep(advance: Advance, state: State, emit: Emit): void {
  const movers = seatsIn(state)
  for (const seat of movers) if (takeTurn(at(state.players, seat))) emit({ type: 'turn', seat })
  advance(state, emit)

  const winner = roundWinner(state, movers)
  if (winner !== undefined) return endRound(state, winner, emit)
  const seconds = (stepsLeft(state) ?? Infinity) / state.options.speed
  if (seconds <= WARNING_SECONDS && Number.isInteger(seconds)) emit({ type: 'time-short', seconds })
}

function endRound(state: State, winner: number | null, emit: Emit): void {
  const { firstTo } = state.options
  state.results.push({ winner, scores: countedScores(state) })
  const isDecided = firstTo === 1 || (winner !== null && roundsWon(state, winner) === firstTo)
  enter(state, isDecided ? 'over' : 'break')
  emit({ type: 'round-over', winner })
}

function rest(state: State, emit: Emit): void {
  if (++state.tick < BREAK_SECONDS * ticksPerSecond(state.options)) return
  Object.assign(state, freshRound(state.options, state.rotation + state.results.length))
  emit({ type: 'round-start' })
}

function enter(state: State, phase: State['phase']): void {
  state.phase = phase
  state.tick = 0
}
