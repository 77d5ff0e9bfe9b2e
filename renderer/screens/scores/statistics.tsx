import type { ReactNode } from 'react'
import type { Cabinet } from '#renderer/cabinet.ts'
import { formatDuration, formatNumber } from '#renderer/i18n/texts.ts'
import { describeScore } from '#renderer/play/describe.ts'
import { Stat } from '#renderer/ui/hud.tsx'
import { useToday } from '#renderer/ui/use-today.ts'
import { dailyStreak } from '#shared/data/daily.ts'
import type { Score } from '#shared/data/scores.ts'
import { statisticsOf } from '#shared/data/statistics.ts'
import { t } from './texts.ts'

const MOST_PLAYERS = 6

/** Of one game's scores, on all of its boards. */
export function StatisticsCard({
  cabinet,
  scores,
}: {
  cabinet: Cabinet
  scores: readonly Score[]
}): ReactNode {
  const { runs, seconds, best, mean, highestLevel, players } = statisticsOf(scores)
  const figure = (score: number | undefined): string =>
    score === undefined ? '-' : describeScore(cabinet, Math.round(score))
  const today = useToday()
  const hasWins = players.some(({ wins }) => wins > 0)
  return (
    <div className="statistics card">
      <h2>{t('statistics')}</h2>
      <div className="statistics-figures">
        <Stat name="runs" label={t('runs')}>
          {formatNumber(runs)}
        </Stat>
        <Stat label={t('timePlayed')}>{formatDuration(seconds)}</Stat>
        <Stat label={t('best')}>{figure(best)}</Stat>
        <Stat label={t('mean')}>{figure(mean)}</Stat>
        <Stat label={t('streak')}>{dailyStreak(scores, cabinet.game.id, today)}</Stat>
        {highestLevel !== undefined && <Stat label={t('highestLevel')}>{highestLevel}</Stat>}
      </div>
      {players.length > 0 && (
        <table className="players-table">
          <thead>
            <tr>
              <th>{t('name')}</th>
              {hasWins && <th>{t('wins')}</th>}
              <th>{t('runs')}</th>
            </tr>
          </thead>
          <tbody>
            {players.slice(0, MOST_PLAYERS).map((player) => (
              <tr key={player.name}>
                <td>{player.name}</td>
                {hasWins && <td>{player.wins}</td>}
                <td>{player.runs}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  )
}
