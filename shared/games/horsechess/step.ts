import { at, maxBy } from '#shared/engine/basics.ts'
import { randomInt } from '#shared/engine/random.ts'
import { DIE_FACES, isOnTrack, NEST, placeOf, seatAfter, seatsInOrder } from './board.ts'
import { legalMoves, stuckHorses, turnAfter, type Move } from './moves.ts'
import { isRollOf } from './rules.ts'
import { addPoints, hasFinished } from './scoring.ts'
import { moveAction, NO_DIE, noteEvent, type Action, type Event, type State } from './state.ts'

type Emit = (event: Event) => void

/** One decision of the player whose turn it is: a roll or a move. */
export function step(state: State, actions: readonly Action[], emit: Emit): void {
  const record: Emit = (event) => {
    addPoints(state.scores, event)
    noteEvent(state, event)
    emit(event)
  }
  const action = actions[state.seat]
  if (state.phase === 'order' && action === 'ROLL') rollForOrder(state, record)
  else if (state.phase === 'roll' && action === 'ROLL') roll(state, record)
  else if (state.phase === 'move') {
    const move = legalMoves(state).find((legal) => moveAction(legal) === action)
    if (move) play(state, move, record)
  }
}

/** All that a seat can do now. Nobody may pass, so it is `NONE` only out of turn. */
export function commands(state: State, seat: number): Action[] {
  if (state.phase === 'over' || seat !== state.seat) return ['NONE']
  return state.phase === 'move' ? legalMoves(state).map(moveAction) : ['ROLL']
}

function rollDie(state: State): number {
  return randomInt(state.random, 1, DIE_FACES)
}

function rollForOrder(state: State, emit: Emit): void {
  const { seat, colours, orderDice } = state
  const die = rollDie(state)
  orderDice[seat] = die
  emit({ type: 'rolledForOrder', seat, die })
  if (die < DIE_FACES && orderDice.includes(NO_DIE)) {
    state.seat = seatAfter(colours, seat)
    return
  }
  state.seat = maxBy(seatsInOrder(colours), (other) => at(orderDice, other))
  state.phase = 'roll'
  emit({ type: 'wonOrder', seat: state.seat })
}

function roll(state: State, emit: Emit): void {
  state.dice = [rollDie(state), state.rules.dice === 2 ? rollDie(state) : NO_DIE]
  state.unplayed = [...state.dice]
  state.phase = 'move'
  emit({ type: 'rolled', seat: state.seat, dice: [...state.dice] })
  endTurnIfStuck(state, emit)
}

function play(state: State, move: Move, emit: Emit): void {
  const { seat } = state
  const { horse, use, pips, from, to, victim } = move
  emit({ type: 'moved', seat, horse, use, pips, from, to })
  if (victim) emit({ type: 'captured', seat, horse, victim, from: placeOf(state, victim) })
  const after = turnAfter(state, move)
  state.places = after.places
  state.unplayed = after.unplayed
  if (!hasFinished(state.rules, at(state.places, seat))) return endTurnIfStuck(state, emit)
  finish(state, seat)
  const rank = state.finishers.length
  emit(rank === 1 ? { type: 'won', seat } : { type: 'placed', seat, rank })
}

/** A player has reached the goal. If the others play on, its horses leave the track, where they would block for ever. */
export function finish(state: State, seat: number): void {
  const { colours, finishers, places, rules } = state
  finishers.push(seat)
  state.unplayed = [NO_DIE, NO_DIE]
  if (rules.playOn && finishers.length < colours.length - 1) {
    places[seat] = at(places, seat).map((place) => (isOnTrack(place) ? NEST : place))
    state.phase = 'roll'
    state.seat = seatAfter(colours, seat, finishers)
  } else {
    state.phase = 'over'
    state.seat = at(finishers, 0)
  }
}

function endTurnIfStuck(state: State, emit: Emit): void {
  if (legalMoves(state).length > 0) return
  const { seat } = state
  const dropped = state.unplayed.filter((die) => die !== NO_DIE)
  if (dropped.length > 0) emit({ type: 'droppedDice', seat, dice: dropped, stuck: stuckHorses(state) })
  state.unplayed = [NO_DIE, NO_DIE]
  state.phase = 'roll'
  if (isRollOf(state.rules.again, ...state.dice)) emit({ type: 'earnedRoll', seat })
  else state.seat = seatAfter(state.colours, seat, state.finishers)
}
