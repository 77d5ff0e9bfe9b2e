import { at } from '#shared/engine/basics.ts'
import { isPerson, type Seat } from '#shared/engine/seat.ts'
import { BOT_NAMES } from './bots/index.ts'
import { matchWinners, roundsWon, sideScore } from './outcome.ts'
import type { State } from './state.ts'

/** A single round that went to the clock is clearly won if no rival has this much of the winner's land. */
const CLOSE_SHARE = 0.8

/** After people have clearly beaten built-in bots: the seats with each beaten bot one rung up, if there is one. */
export function nextRung(state: State, seats: readonly Seat[]): Seat[] | undefined {
  const winners = matchWinners(state)
  const losers = [...seats.keys()].filter((seat) => !winners.includes(seat))
  const isClear = (loser: number): boolean =>
    at(seats, loser).kind === 'builtin' && isClearlyBeaten(state, loser, at(winners, 0))
  if (!winners.some((seat) => isPerson(at(seats, seat))) || !losers.every(isClear)) return undefined
  const next = seats.map((seat, index) => {
    const bot = BOT_NAMES[BOT_NAMES.findIndex((name) => name === seat.bot) + 1]
    if (!losers.includes(index) || !bot) return seat
    // From the command line, a bot is named after its rung.
    return { ...seat, bot, name: seat.name.replace(seat.bot ?? bot, bot) }
  })
  return next.some((seat, index) => seat !== seats[index]) ? next : undefined
}

function isClearlyBeaten(state: State, loser: number, winner: number): boolean {
  const { firstTo } = state.options
  if (firstTo > 1) return roundsWon(state, loser) < firstTo / 2
  const isOut = !state.rules.comesBack && at(state.players, loser).out !== null
  return isOut || sideScore(state, loser) < CLOSE_SHARE * sideScore(state, winner)
}
