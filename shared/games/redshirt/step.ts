import { chase } from './chase.ts'
import type { Deck } from './deck.ts'
import { ARRIVAL_HOLD_TICKS, MESSAGE_HOLD_TICKS, PHASE_TICKS } from './figures.ts'
import { VOYAGE_LENGTH } from './options.ts'
import { fixedDeck } from './ships/index.ts'
import { board, enterPhase, type Action, type Emit, type State } from './state.ts'

export function beamTo(state: State, deck: Deck): void {
  Object.assign(state, board(deck, state))
}

/** From the ship to the away mission, or back. Each is the other upside down. */
function changeBoard(state: State): void {
  state.isAway = !state.isAway
  beamTo(state, state.deck.toReversed())
}

function leaveShip(state: State, emit: Emit): void {
  if (state.mode === 'voyage' && state.ship === VOYAGE_LENGTH) return enterPhase(state, 'won', emit)
  state.level = ++state.ship
  state.isAway = false
  if (state.mode === 'deep-space') state.awaitsDeck = true
  else beamTo(state, fixedDeck(state.ship))
}

function stepPhase(state: State, action: Action, emit: Emit): void {
  const ticks = ++state.phaseTicks
  switch (state.phase) {
    case 'arriving':
      // Told on the first tick, since the start of a run and the arrival of a generated deck emit nothing.
      if (ticks === 1) emit({ type: 'arriving' })
      if (ticks >= (action === 'NONE' ? PHASE_TICKS.arriving : ARRIVAL_HOLD_TICKS))
        enterPhase(state, 'running', emit)
      return
    case 'running':
      return chase(state, action, emit)
    case 'caught':
      if (ticks === PHASE_TICKS.caught) enterPhase(state, state.lives === 0 ? 'lost' : 'message', emit)
      return
    case 'message': {
      const isSkipped = ticks > MESSAGE_HOLD_TICKS && action !== 'NONE' && action !== state.held
      if (isSkipped || ticks === PHASE_TICKS.message) changeBoard(state)
      return
    }
    case 'cleared':
      if (ticks === PHASE_TICKS.cleared) leaveShip(state, emit)
      return
    case 'won':
    case 'lost':
      return
  }
}

export function step(state: State, actions: readonly Action[], emit: Emit): void {
  const action = actions[0] ?? 'NONE'
  stepPhase(state, action, emit)
  state.held = action
}
