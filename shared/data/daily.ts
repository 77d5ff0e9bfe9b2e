import { range } from '#shared/engine/basics.ts'
import { builtinSeat } from '#shared/engine/bots.ts'
import { seatCount, type Game } from '#shared/engine/game.ts'
import { deriveSeed } from '#shared/engine/random.ts'
import type { RunSetup } from '#shared/engine/run.ts'
import type { Seat } from '#shared/engine/seat.ts'
import type { Score } from './scores.ts'
import { recordsOf } from './trophies.ts'

const DAY_MS = 86_400_000

/** As `YYYY-MM-DD`, by the player's own clock. */
export function localDate(moment: Date): string {
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}

function dayBefore(date: string): string {
  return new Date(Date.parse(date) - DAY_MS).toISOString().slice(0, 10)
}

/** The same for everyone on that date. The person has the first seat. */
export function dailyChallenge(game: Game, date: string, person: Seat): RunSetup {
  const seed = Array.from(`${game.id} ${date}`).reduce(
    (mixed, letter) => deriveSeed(mixed, letter.charCodeAt(0)),
    0,
  )
  const options = game.daily(seed)
  const seats = range(seatCount(game, options)).map((seat) =>
    seat === 0 ? person : builtinSeat(game.usualBot),
  )
  return { seed, options, seats }
}

/** Days in a row with a finished challenge of any game. Today's need not be played yet. */
export function dailyStreak(scores: readonly Score[], today: string): number {
  const played = new Set(scores.map((score) => score.daily))
  let streak = 0
  for (let date = played.has(today) ? today : dayBefore(today); played.has(date); date = dayBefore(date))
    streak++
  return streak
}

/** A player's streak that would fall without these scores. */
export function streakLoss(
  doomed: readonly Score[],
  scores: readonly Score[],
  today: string,
): { name: string; before: number; after: number } | undefined {
  const ids = new Set(doomed.map(({ id }) => id))
  const names = new Set(doomed.filter(({ daily }) => daily).map(({ name }) => name))
  const changes = [...names].map((name) => {
    const own = recordsOf(scores, name)
    const left = own.filter(({ id }) => !ids.has(id))
    return { name, before: dailyStreak(own, today), after: dailyStreak(left, today) }
  })
  return changes.find(({ before, after }) => after < before)
}
