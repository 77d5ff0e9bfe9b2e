import { currentLanguage, formatDuration } from '#renderer/i18n/texts.ts'
import { at, isKeyOf } from '#shared/engine/basics.ts'
import type { Seat } from '#shared/engine/seat.ts'
import { BOTS } from '#shared/games/bisc/bots/index.ts'
import { PEOPLE, WHOLE_ARENA } from '#shared/games/bisc/ranking.ts'
import type { Fate } from '#shared/games/bisc/state.ts'
import { t } from './texts.ts'

export function botName(bot: string): string {
  return isKeyOf(BOTS, bot) ? t(bot) : bot
}

export function fateText({ cause, by }: Fate, seats: readonly Seat[]): string {
  return t(`out-${cause}`, { name: by === null ? '' : at(seats, by).name })
}

/** A result of `shareOf`, as a percentage. */
export function formatShare(share: number, decimals = 1): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals }
  return (share / WHOLE_ARENA).toLocaleString(currentLanguage(), { style: 'percent', ...digits })
}

export function leaderboardName(board: string): string {
  const [size = '', opponent = '', ...extras] = board.split('-')
  const extraName = (extra: string): string => {
    const number = Number(extra.replace(/\D/g, ''))
    if (extra.startsWith('speed')) return t('cellsASecond', { number })
    return extra.startsWith('time') ? timeLimitName(number) : t('land')
  }
  const against = opponent === PEOPLE ? t('againstPeople') : t('against', { level: botName(opponent) })
  return [`${size}×${size}`, against, ...extras.map(extraName)].join(' · ')
}

export function timeLimitName(seconds: number): string {
  return seconds === 0 ? t('noLimit') : formatDuration(seconds)
}
