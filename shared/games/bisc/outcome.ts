import { at, range } from '#shared/engine/basics.ts'
import { seatsIn, type State } from './state.ts'
import { isSameSide, partnerOf, sideOf, sidesOf } from './teams.ts'

/** Undefined with no time limit. */
export function stepsLeft({ options, steps }: State): number | undefined {
  return options.timeLimit > 0 ? options.timeLimit * options.speed - steps : undefined
}

/**
 * The round's winner, `null` for a draw, or nothing while it goes on. A team goes by its first seat.
 * `movers` began the step just taken.
 */
export function roundWinner(state: State, movers: readonly number[]): number | null | undefined {
  const { options } = state
  const everyone = range(state.players.length)
  const isTimeUp = stepsLeft(state) === 0
  if (state.rules.comesBack) return isTimeUp ? leaderOf(state, everyone) : undefined

  const left = seatsIn(state)
  const isContested = left.some((seat) => !isSameSide(options, seat, left[0]))
  if (options.winner === 'survivor') {
    if (isContested && !isTimeUp) return undefined
    return leaderOf(state, left.length > 0 ? left : movers)
  }
  const leader = leaderOf(state, everyone)
  const isLastOneAhead = !isContested && leader !== null && isSameSide(options, leader, left[0])
  return isTimeUp || left.length === 0 || isLastOneAhead ? leader : undefined
}

/** The first seat of the side with most points, counting only those of `seats`. */
export function leaderOf(state: State, seats: readonly number[]): number | null {
  const scores = state.players.map((player, seat) => (seats.includes(seat) ? player.score : 0))
  const sides = sidesOf(state.options).filter((side) => side.some((seat) => seats.includes(seat)))
  const totals = sides.map((side) => sideScore(state, at(side, 0), scores))
  const best = Math.max(...totals)
  const leaders = sides.filter((_, index) => totals[index] === best)
  return leaders.length === 1 ? at(at(leaders, 0), 0) : null
}

/** The points that each seat adds to its side. If survivors win, a player who went out before their partner adds none. */
export function countedScores({ options, rules, players }: State): number[] {
  const lasted = (seat: number): number => at(players, seat).out?.step ?? Infinity
  const isSurvival = !rules.comesBack && options.winner === 'survivor'
  return players.map(({ score }, seat) =>
    isSurvival && lasted(partnerOf(options, seat) ?? seat) > lasted(seat) ? 0 : score,
  )
}

/** A seat's points with its partner's: now, or among some round's `scores`. */
export function sideScore(state: State, seat: number, scores = countedScores(state)): number {
  return sideOf(state.options, seat).reduce((sum, member) => sum + at(scores, member), 0)
}

export function resultsWon({ options, results }: State, seat: number): State['results'] {
  return results.filter(({ winner }) => winner !== null && isSameSide(options, seat, winner))
}

export function roundsWon(state: State, seat: number): number {
  return resultsWon(state, seat).length
}

export function matchWinner(state: State): number | null {
  return state.phase === 'over' ? (state.results.at(-1)?.winner ?? null) : null
}

export function matchWinners(state: State): number[] {
  const winner = matchWinner(state)
  return winner === null ? [] : [...sideOf(state.options, winner)]
}

/** From 1. A round keeps its number until the next one's countdown. */
export function roundNumber(state: State): number {
  return state.results.length + (state.phase === 'countdown' || state.phase === 'playing' ? 1 : 0)
}
