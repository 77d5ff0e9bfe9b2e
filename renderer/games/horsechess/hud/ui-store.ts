import { createStore, useStore, type StoreApi } from 'zustand'
import type { ViewContext } from '#renderer/stage/view.ts'
import { at } from '#shared/engine/basics.ts'
import { isLocal } from '#shared/engine/seat.ts'
import { NEST, type Piece } from '#shared/games/horsechess/board.ts'
import { diceAfter, legalMoves, type Move } from '#shared/games/horsechess/moves.ts'
import { addPoints } from '#shared/games/horsechess/scoring.ts'
import { noteEvent, USES, type Event, type State, type Use } from '#shared/games/horsechess/state.ts'
import { finish } from '#shared/games/horsechess/step.ts'

/** What is being pointed at, by a person who is choosing or by a machine that shows its move. */
export interface Aim {
  /** The die that was chosen. */
  chosen?: Use
  /** A die that has the focus, and shows its pointers before it is chosen. */
  considered?: Use
  horse?: number
}

interface UiState {
  /** While a step is being animated: the match as far as it has been shown. */
  shown: State | undefined
  aim: Aim
}

/** All that the view, the panel and the overlay of one run share. */
export type UiStore = StoreApi<UiState>

export function createUiStore(): UiStore {
  return createStore<UiState>(() => ({ shown: undefined, aim: {} }))
}

export function aimAt(uiStore: UiStore, changes: Aim): void {
  uiStore.setState(({ aim }) => ({ aim: { ...aim, ...changes } }))
}

export function useAim(uiStore: UiStore): Aim {
  return useStore(uiStore, ({ aim }) => aim)
}

/** The match as the panel may tell it: never ahead of the animation. */
export function useShown({ uiStore, state }: { uiStore: UiStore; state: State }): State {
  return useStore(uiStore, ({ shown }) => shown) ?? state
}

export function isPersonsTurn(
  { seats, purpose }: Pick<ViewContext, 'seats' | 'purpose'>,
  state: State,
): boolean {
  return purpose !== 'replay' && state.phase !== 'over' && isLocal(at(seats, state.seat))
}

export function playableUses(state: State): Use[] {
  const moves = state.phase === 'move' ? legalMoves(state) : []
  return USES.filter((use) => moves.some((move) => move.use === use))
}

/** A move that brings a horse out with both dice. It is easy to overlook, so it is offered first. */
export function leavingByPair(state: State): Move | undefined {
  const moves = state.phase === 'move' ? legalMoves(state) : []
  return moves.find(({ from, use }) => from === NEST && use === 'SUM')
}

/** What a horse would be moved by now. Until one is chosen, it is the first that is offered. */
export function aimedUse(state: State, { considered, chosen }: Aim): Use | undefined {
  return considered ?? chosen ?? leavingByPair(state)?.use ?? playableUses(state)[0]
}

/** The events stay the same objects, so the log can tell which lines it has written already. */
export function copyOf({ log, ...rest }: State): State {
  return { ...structuredClone(rest), log: [...log] }
}

/** The match with one more event shown. */
export function withEvent(before: State, event: Event): State {
  const state = copyOf(before)
  const move = ({ seat, horse }: Piece, place: number): void => {
    at(state.places, seat)[horse] = place
  }
  addPoints(state.scores, event)
  noteEvent(state, event)
  state.seat = event.seat
  if (event.type === 'rolledForOrder') state.orderDice[event.seat] = event.die
  if (event.type === 'rolled') Object.assign(state, { phase: 'move', dice: event.dice, unplayed: event.dice })
  if (event.type === 'moved') state.unplayed = diceAfter(state.unplayed, event.use)
  if (event.type === 'moved') move(event, event.to)
  if (event.type === 'captured') move(event.victim, NEST)
  if (event.type === 'won' || event.type === 'placed') {
    finish(state, event.seat)
    // The turn passes only after the cheering.
    state.seat = event.seat
  }
  return state
}
