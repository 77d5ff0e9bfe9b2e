import type { ReactNode } from 'react'
import type { Cabinet } from '#renderer/cabinet.ts'
import { formatDuration, formatNumber } from '#renderer/i18n/texts.ts'
import { describeScore } from '#renderer/play/describe.ts'
import { Stat } from '#renderer/ui/hud.tsx'
import type { Entry } from '#shared/data/ranking.ts'
import type { Score } from '#shared/data/scores.ts'
import { figuresOf, tallyOf, timePlayed } from '#shared/data/statistics.ts'
import { t } from './texts.ts'

const MOST_PLAYERS = 6

/** Points are those of the list on show. Games, time and wins are those of all the game's `scores`. */
export function StatisticsCard({
  cabinet,
  entries,
  scores,
}: {
  cabinet: Cabinet
  entries: readonly Entry[]
  scores: readonly Score[]
}): ReactNode {
  const { best, mean, highestLevel } = figuresOf(entries)
  const { runs, seconds } = timePlayed(scores)
  const players = tallyOf(scores)
  const figure = (score: number | undefined): string =>
    score === undefined ? '-' : describeScore(cabinet, Math.round(score))
  const hasWins = players.some(({ wins }) => wins > 0)
  return (
    <div className="statistics card">
      <h2 hidden={best === undefined}>{t('onThisList')}</h2>
      <div className="statistics-figures" hidden={best === undefined}>
        <Stat label={t('best')}>{figure(best)}</Stat>
        <Stat name="mean" label={t('mean')}>
          {figure(mean)}
        </Stat>
        {highestLevel !== undefined && <Stat label={t('highestLevel')}>{highestLevel}</Stat>}
      </div>
      <h2>{t('inAllModes')}</h2>
      <div className="statistics-figures">
        <Stat name="runs" label={t('runs')}>
          {formatNumber(runs)}
        </Stat>
        <Stat label={t('timePlayed')}>{formatDuration(seconds)}</Stat>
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
