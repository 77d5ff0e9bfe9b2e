import { at, range } from '#shared/engine/basics.ts'
import { seatsIn, type State } from './state.ts'

/** With no time limit, there is no answer. */
export function stepsLeft({ options, steps }: State): number | undefined {
  return options.timeLimit > 0 ? options.timeLimit * options.speed - steps : undefined
}

/** The round's winner, `null` for a draw, or nothing while it goes on. `movers` began the step just taken. */
export function roundWinner(state: State, movers: readonly number[]): number | null | undefined {
  const left = seatsIn(state)
  const isTimeUp = stepsLeft(state) === 0
  if (state.options.winner === 'survivor') {
    if (left.length > 1 && !isTimeUp) return undefined
    return leaderOf(state, left.length > 0 ? left : movers)
  }
  const leader = leaderOf(state, range(state.players.length))
  const isLastOneAhead = left.length === 1 && left[0] === leader
  return isTimeUp || left.length === 0 || isLastOneAhead ? leader : undefined
}

function leaderOf(state: State, seats: readonly number[]): number | null {
  const scoreOf = (seat: number): number => at(state.players, seat).score
  const best = Math.max(...seats.map(scoreOf))
  const leaders = seats.filter((seat) => scoreOf(seat) === best)
  return leaders.length === 1 ? at(leaders, 0) : null
}

export function roundsWon(state: State, seat: number): number {
  return state.results.filter((result) => result.winner === seat).length
}

export function matchWinner(state: State): number | null {
  return state.phase === 'over' ? (state.results.at(-1)?.winner ?? null) : null
}

/** From 1. A round keeps its number until the next one's countdown. */
export function roundNumber(state: State): number {
  return state.results.length + (state.phase === 'countdown' || state.phase === 'playing' ? 1 : 0)
}
