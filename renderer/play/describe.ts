import { allCards, cardFor, type Cabinet } from '#renderer/cabinet.ts'
import { cabinetOf } from '#renderer/games/index.ts'
import { defaultName } from '#renderer/i18n/seat-names.ts'
import { formatDate, formatDuration, formatNumber } from '#renderer/i18n/texts.ts'
import type { Entry, Placing } from '#shared/data/ranking.ts'
import type { SaveSummary } from '#shared/data/saves.ts'
import { EARLY_MINUTES, type Mark } from '#shared/engine/goals.ts'
import { readLeaderboard } from '#shared/engine/leaderboards.ts'
import { isPerson, type Seat } from '#shared/engine/seat.ts'
import { t } from './texts.ts'

/** Fills in missing names, and numbers those that two seats share, as two copies of one bot do. */
export function namedSeats(seats: readonly Seat[]): Seat[] {
  return seats.map((seat, index) => {
    if (seat.name === '') return { ...seat, name: defaultName(seat, index) }
    const isShared = seats.filter(({ name }) => name === seat.name).length > 1
    return isShared && !isPerson(seat) ? { ...seat, name: `${seat.name} ${index + 1}` } : seat
  })
}

export function describeScore(cabinet: Cabinet, score: number): string {
  return cabinet.formatScore?.(score) ?? formatNumber(score)
}

export function describeMedals({ cards }: Cabinet, id: string): string {
  const card = cards.find(({ mode }) => mode.ranking?.medals?.[id])
  return card?.names?.medals?.(id) ?? card?.name() ?? id
}

/** What earns a medal of that set. Leave the term out where the run at hand is known to meet it. */
export function describeMark(cabinet: Cabinet, id: string, mark: Mark): { task: string; term?: string } {
  const names = cabinet.cards.find(({ mode }) => mode.ranking?.medals?.[id])?.names
  const task = (): string => {
    if ('score' in mark) return t('points', { score: formatNumber(mark.score) })
    if ('earlyScore' in mark)
      return t('pointsIn', { score: formatNumber(mark.earlyScore), minutes: EARLY_MINUTES })
    if ('level' in mark) return names?.reachLevel?.(mark.level) ?? t('reachLevel', { level: mark.level })
    if (mark.rival === undefined) return mark.wins > 1 ? t('winGames', { wins: mark.wins }) : t('winGame')
    return t(mark.wins > 1 ? 'beatOften' : 'beat', { rival: cabinet.botName(mark.rival), wins: mark.wins })
  }
  return { task: task(), term: mark.term && names?.term?.(mark.term.id) }
}

export function describeFeat({ cards }: Cabinet, id: string): { name: string; how: string } {
  return cards.find(({ mode }) => id in mode.feats)?.names?.feat?.(id) ?? { name: id, how: '' }
}

/** An id that no mode reads, as from a later release, is shown as it is. */
function leaderboardName(cabinet: Cabinet, id: string): string {
  const read = readLeaderboard(cabinet.game, id)
  if (!read) return id
  const card = cardFor(cabinet, read.mode)
  return card.names?.leaderboard?.(read.division) ?? card.name()
}

/** The name of the leaderboard on which such a score ranks. */
export function describeLeaderboard(cabinet: Cabinet, score: Placing): string {
  const board = score.board === null ? t('unranked') : undefined
  const name = score.daily
    ? t('dailyOf', { date: formatDate(score.daily) })
    : (board ?? leaderboardName(cabinet, score.board ?? ''))
  return [name, score.hasTypedSeed && t('seeded')].filter(Boolean).join(' · ')
}

export function describeSave(save: SaveSummary): string {
  const cabinet = cabinetOf(save.game)
  // A leaderboard's name says the mode already.
  const isRanked = !save.isPractice && (save.board !== null || save.marks.daily)
  const mode =
    !isRanked &&
    allCards(cabinet)
      .find((card) => card.mode.id === save.mode)
      ?.name()
  const kind = save.isPractice
    ? t('practice')
    : describeLeaderboard(cabinet, { ...save.marks, board: save.board })
  const level = save.level && t('levelNumber', { level: save.level })
  const score = cabinet.formatScoreSoFar?.(save.score) ?? t('points', { score: formatNumber(save.score) })
  return [mode, kind, save.marks.slowedTo && t('slowed'), level, score, formatDuration(save.seconds)]
    .filter(Boolean)
    .join(' · ')
}

export function describeMakers({ makers }: Entry): string {
  return makers.map(({ name }) => name).join(' & ')
}
