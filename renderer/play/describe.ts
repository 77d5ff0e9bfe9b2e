import type { Cabinet } from '#renderer/cabinet.ts'
import { cabinetOf } from '#renderer/games/index.ts'
import { defaultName } from '#renderer/i18n/seat-names.ts'
import { formatDate, formatDuration, formatNumber } from '#renderer/i18n/texts.ts'
import { leaderboardKey } from '#shared/data/ranking.ts'
import type { SaveSummary } from '#shared/data/saves.ts'
import type { Score } from '#shared/data/scores.ts'
import { isGuest, type Seat } from '#shared/engine/seat.ts'
import { t } from './texts.ts'

/** What decides the leaderboard of a score, or of a run that is yet to be played. */
export type Placing = Parameters<typeof leaderboardKey>[0]

/** Fills in missing names, and numbers those that two seats share, as two copies of one bot do. Guests keep theirs. */
export function namedSeats(seats: readonly Seat[]): Seat[] {
  return seats.map((seat, index) => {
    if (seat.name === '') return { ...seat, name: defaultName(seat, index) }
    const isShared = seats.filter(({ name }) => name === seat.name).length > 1
    return isShared && !isGuest(seat) ? { ...seat, name: `${seat.name} ${index + 1}` } : seat
  })
}

export function describeScore(cabinet: Cabinet, score: number): string {
  return cabinet.names.score?.(score) ?? formatNumber(score)
}

/** The name of the leaderboard on which such a score ranks. */
export function describeLeaderboard(cabinet: Cabinet, score: Placing): string {
  const board = score.board === null ? t('unranked') : undefined
  const name = score.daily
    ? t('dailyOf', { date: formatDate(score.daily) })
    : (board ?? cabinet.names.leaderboard(score.board ?? ''))
  return [name, score.slowedTo && t('slowed'), score.hasTypedSeed && t('seeded')].filter(Boolean).join(' · ')
}

export function describeSave(save: SaveSummary): string {
  const cabinet = cabinetOf(save.game)
  const mode = save.isPractice
    ? t('practice')
    : describeLeaderboard(cabinet, { ...save.marks, board: save.board })
  const level = save.level && t('levelNumber', { level: save.level })
  const score = cabinet.names.scoreSoFar?.(save.score) ?? t('points', { score: formatNumber(save.score) })
  return [mode, level, score, formatDuration(save.seconds)].filter(Boolean).join(' · ')
}

/** The best of a game's scores, on one leaderboard or else on any without marks. */
export function bestScore(scores: readonly Score[], game: string, leaderboard?: string): Score | undefined {
  const counts = (score: Score): boolean => leaderboardKey(score) === (leaderboard ?? score.board)
  return scores.reduce<Score | undefined>(
    (best, score) =>
      score.game === game && score.score > (best?.score ?? -Infinity) && counts(score) ? score : best,
    undefined,
  )
}
