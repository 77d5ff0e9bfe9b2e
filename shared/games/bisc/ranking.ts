import { at, isKeyOf, sum } from '#shared/engine/basics.ts'
import { isPerson, type Seat } from '#shared/engine/seat.ts'
import { BOT_NAMES, BOTS, type BotName } from './bots/index.ts'
import { ARENAS, DEFAULT_OPTIONS, TIME_LIMITS, type Options } from './options.ts'
import { matchWinners, resultsWon, sideScore } from './outcome.ts'
import type { State } from './state.ts'
import { sideOf } from './teams.ts'

/** Ranked scores are hundredths of a percent of the arena. */
export const WHOLE_ARENA = 10_000

/** All that sets one leaderboard apart from another. */
export interface Division extends Omit<Options, 'players' | 'firstTo'> {
  /** The strongest bot that played against people, if any did. */
  opponent: BotName | undefined
  /** The strongest bot that had a person for a partner. */
  partner: BotName | undefined
}

export function divisionOf(options: Options, seats: readonly Seat[]): Division {
  const { size, speed, timeLimit, mode, teams, arena } = options
  const isWithPerson = (seat: number): boolean =>
    sideOf(options, seat).some((member) => isPerson(at(seats, member)))
  const strongest = (isPartner: boolean): BotName | undefined =>
    BOT_NAMES.findLast((name) =>
      seats.some(
        ({ kind, bot }, seat) => kind === 'builtin' && bot === name && isWithPerson(seat) === isPartner,
      ),
    )
  const winner = mode === 'turf' ? DEFAULT_OPTIONS.winner : options.winner
  return {
    size,
    speed,
    timeLimit,
    winner,
    mode,
    teams,
    arena,
    opponent: strongest(false),
    partner: strongest(true),
  }
}

/** Such as `40-hard`. Whatever is not standard adds to it: `40-hard-speed12-time60-turf-fort`. */
export function leaderboard(options: Options, seats: readonly Seat[]): string | undefined {
  if (!seats.some(isPerson) || seats.some((seat) => seat.kind === 'outside')) return undefined
  const { size, opponent, speed, timeLimit, winner, mode, arena, teams, partner } = divisionOf(options, seats)
  const parts = [
    size,
    opponent ?? 'people',
    speed !== DEFAULT_OPTIONS.speed && `speed${speed}`,
    timeLimit !== TIME_LIMITS[mode] && `time${timeLimit}`,
    winner !== DEFAULT_OPTIONS.winner && winner,
    mode !== DEFAULT_OPTIONS.mode && mode,
    arena !== DEFAULT_OPTIONS.arena && arena,
    teams && 'teams',
    partner,
  ]
  return parts.filter(Boolean).join('-')
}

const ID =
  /^(?<size>\d+)-(?<opponent>\w+)(-speed(?<speed>\d+))?(-time(?<time>\d+))?(?<land>-land)?(?<turf>-turf)?(-(?!teams)(?<arena>\w+))?(?<teams>-teams)?(-(?<partner>\w+))?$/

/** The inverse of `leaderboard`, since a stored score keeps only the id. None for an id that it never gives. */
export function divisionNamed(id: string): Division | undefined {
  const parts = ID.exec(id)?.groups
  const arena = ARENAS.find((name) => name === (parts?.arena ?? DEFAULT_OPTIONS.arena))
  if (!parts || !arena) return undefined
  const mode = parts.turf ? 'turf' : 'classic'
  const bot = (name = ''): BotName | undefined => (isKeyOf(BOTS, name) ? name : undefined)
  return {
    size: Number(parts.size),
    speed: Number(parts.speed ?? DEFAULT_OPTIONS.speed),
    timeLimit: Number(parts.time ?? TIME_LIMITS[mode]),
    winner: parts.land ? 'land' : 'survivor',
    mode,
    teams: parts.teams !== undefined,
    arena,
    opponent: bot(parts.opponent),
    partner: bot(parts.partner),
  }
}

/** Where most land wins, a team keeps the points of a partner who is out, and may score the same cells again. */
export function shareOf({ terrain }: State, cells: number): number {
  return Math.min(WHOLE_ARENA, Math.round((cells * WHOLE_ARENA) / terrain.floorCells))
}

/** The cells that a seat's side held at the end of each round that it won. */
export function winningScores(state: State, seat: number): number[] {
  return resultsWon(state, seat).map(({ scores }) => sideScore(state, seat, scores))
}

/** The winners' share of the arena; in a match, the mean over the rounds that they won. */
export function winningShare(state: State, seat: number): number | undefined {
  if (!matchWinners(state).includes(seat)) return undefined
  const scores = winningScores(state, seat)
  return shareOf(state, sum(scores) / scores.length)
}
