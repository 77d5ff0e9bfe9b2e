import './style.css'
import type { ReactNode } from 'react'
import type { Cabinet } from '#renderer/cabinet.ts'
import { watchStored } from '#renderer/flow/replays.ts'
import { formatDate } from '#renderer/i18n/texts.ts'
import { describeScore } from '#renderer/play/describe.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { Button } from '#renderer/ui/button.tsx'
import { TOP_COUNT } from '#shared/data/ranking.ts'
import type { Score } from '#shared/data/scores.ts'
import { range } from '#shared/engine/basics.ts'
import { t } from './texts.ts'

export interface RankedScore {
  /** None for a daily try that its player has bettered. */
  rank: number | undefined
  score: Score
}

export function withRanks(ranked: readonly Score[]): RankedScore[] {
  return ranked.map((score, index) => ({ rank: index + 1, score }))
}

interface Props {
  cabinet: Cabinet
  rows: readonly RankedScore[]
  /** The run whose scores stand out. */
  runId?: string
  /** With this, each row has its buttons. */
  onEdit?(this: void, score: Score): unknown
}

export function ScoreTable({ cabinet, rows, runId, onEdit }: Props): ReactNode {
  const replayIds = useArcade((arcade) => arcade.replayIds)
  const hasLevels = rows.some(({ score }) => score.level !== undefined)
  const columns = ['rank', 'name', 'score', hasLevels && 'level', 'date', onEdit && 'replay'] as const
  return (
    <table className="score-table">
      <thead>
        <tr>
          {columns.map(
            (column) =>
              column && (
                <th key={column}>
                  {column === 'replay' ? <span className="unseen">{t(column)}</span> : t(column)}
                </th>
              ),
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ rank, score }) => (
          <tr key={score.id} data-rank={rank ?? ''} aria-current={score.runId === runId || undefined}>
            <td>{rank ?? '-'}</td>
            <td>
              <bdi>{score.name}</bdi>
              {score.slowedTo && <small> {score.slowedTo}%</small>}
            </td>
            <td>{describeScore(cabinet, score.score)}</td>
            {hasLevels && <td>{score.level}</td>}
            <td>{formatDate(score.date)}</td>
            {onEdit && (
              <td className="score-actions">
                {replayIds.includes(score.runId) && (
                  <Button
                    icon="play"
                    data-action="watch"
                    aria-label={t('watchOf', { name: score.name })}
                    onPress={() => watchStored(score.runId)}
                  />
                )}
                <Button
                  data-action="edit"
                  aria-label={t('editOf', { name: score.name })}
                  onPress={() => onEdit(score)}
                >
                  {t('edit')}
                </Button>
              </td>
            )}
          </tr>
        ))}
        {range(Math.max(0, TOP_COUNT - rows.length)).map((index) => (
          <tr key={index} className="vacant" aria-hidden>
            <td colSpan={columns.filter(Boolean).length}>·</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
