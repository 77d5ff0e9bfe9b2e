import type { SteeringAction } from '#shared/grid/direction.ts'
import { chase } from './chase.ts'
import { upsideDown, type Deck } from './deck.ts'
import { ARRIVAL_HOLD_TICKS, ENDING_HOLD_TICKS, MESSAGE_HOLD_TICKS, PHASE_TICKS, POINTS } from './figures.ts'
import { fixedDeck } from './ships/index.ts'
import { board, enterPhase, type Action, type Emit, type State } from './state.ts'

export function beamTo(state: State, deck: Deck): void {
  Object.assign(state, board(deck, state))
}

/** From the ship to the away mission, or back. Each is the other upside down. */
function changeBoard(state: State): void {
  const { dots } = state
  state.isAway = !state.isAway
  beamTo(state, state.deck.toReversed())
  if (state.kit) state.dots = dots.map(upsideDown)
}

function endVoyage(state: State, emit: Emit): void {
  if (state.kit) state.score += state.lives * POINTS.spareLife
  enterPhase(state, state.kit ? 'ending' : 'won', emit)
}

function leaveShip(state: State, emit: Emit): void {
  if (state.ship === state.course.lastShip) return endVoyage(state, emit)
  state.level = ++state.ship
  state.isAway = false
  if (state.course.isGenerated) state.awaitsDeck = true
  else beamTo(state, fixedDeck(state.ship))
}

function stepPhase(state: State, steering: SteeringAction, action: Action, emit: Emit): void {
  const ticks = ++state.phaseTicks
  const isNewPress = steering !== 'NONE' && steering !== state.held
  switch (state.phase) {
    case 'arriving':
      // Told on the first tick, since the start of a run and the arrival of a generated deck emit nothing.
      if (ticks === 1) emit({ type: 'arriving' })
      if (ticks >= (steering === 'NONE' ? PHASE_TICKS.arriving : ARRIVAL_HOLD_TICKS))
        enterPhase(state, 'running', emit)
      return
    case 'running':
      return chase(state, steering, action, emit)
    case 'caught':
      if (ticks === PHASE_TICKS.caught) enterPhase(state, state.lives === 0 ? 'lost' : 'message', emit)
      return
    case 'message':
      if ((isNewPress && ticks > MESSAGE_HOLD_TICKS) || ticks === PHASE_TICKS.message) changeBoard(state)
      return
    case 'cleared':
      if (ticks === PHASE_TICKS.cleared) leaveShip(state, emit)
      return
    case 'ending':
      if ((isNewPress && ticks > ENDING_HOLD_TICKS) || ticks === PHASE_TICKS.ending)
        enterPhase(state, 'won', emit)
      return
    case 'won':
    case 'lost':
      return
  }
}

/** There is one action a tick, so using the kit must not count as letting go of a direction. */
function steeringOf({ kit, held }: State, action: Action): SteeringAction {
  if (action !== 'FIRE' && action !== 'SHUT') return action
  return kit ? held : 'NONE'
}

export function step(state: State, actions: readonly Action[], emit: Emit): void {
  const action = actions[0] ?? 'NONE'
  const steering = steeringOf(state, action)
  stepPhase(state, steering, action, emit)
  state.held = steering
}
