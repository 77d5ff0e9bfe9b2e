import { currentLanguage, formatDuration, formatNumber } from '#renderer/i18n/texts.ts'
import { at, isKeyOf } from '#shared/engine/basics.ts'
import { PEOPLE, type Division } from '#shared/engine/leaderboards.ts'
import type { Seat } from '#shared/engine/seat.ts'
import { BOTS } from '#shared/games/bisc/bots/index.ts'
import { USUAL_SPEED, type Options } from '#shared/games/bisc/options.ts'
import { WHOLE_ARENA } from '#shared/games/bisc/ranking.ts'
import type { Fate } from '#shared/games/bisc/state.ts'
import { TEAMS } from '#shared/games/bisc/teams.ts'
import { t } from './texts.ts'

export function botName(bot: string): string {
  return isKeyOf(BOTS, bot) ? t(bot) : bot
}

export function fateText({ cause, by }: Fate, seats: readonly Seat[]): string {
  if (by === null) return t(cause === 'no-land' ? 'landless' : `out-${cause}`)
  return t(`out-${cause}`, { name: at(seats, by).name })
}

export function teamName(seat: number): string {
  return t(TEAMS[0].some((member) => member === seat) ? 'blueTeam' : 'redTeam')
}

export function sideName({ teams }: Options, seats: readonly Seat[], seat: number): string {
  return teams ? teamName(seat) : at(seats, seat).name
}

export function formatCells(count: number): string {
  return t('cells', { count, number: formatNumber(count) })
}

/** A result of `shareOf`, as a percentage. */
export function formatShare(share: number, decimals = 1): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals }
  return (share / WHOLE_ARENA).toLocaleString(currentLanguage(), { style: 'percent', ...digits })
}

/** What sets a leaderboard apart from its mode's others. */
export function describeDivision(division: Division<Options>, usualSeconds: number): string {
  const { size, opponent = PEOPLE, partner, arena, speed, timeLimit, winner } = division
  const parts = [
    arena !== 'open' && t(arena),
    `${size}×${size}`,
    opponent === PEOPLE ? t('againstPeople') : t('against', { level: botName(opponent) }),
    partner && t('with', { level: botName(partner) }),
    speed !== USUAL_SPEED && t('cellsASecond', { number: speed }),
    timeLimit !== usualSeconds && timeLimitName(timeLimit),
    winner === 'land' && t('land'),
  ]
  return parts.filter(Boolean).join(' · ')
}

export function timeLimitName(seconds: number): string {
  return seconds === 0 ? t('noLimit') : formatDuration(seconds)
}
