import './style.css'
import { Fragment, type ReactNode } from 'react'
import type { Cabinet } from '#renderer/cabinet.ts'
import { watchStored } from '#renderer/flow/replays.ts'
import { formatDate } from '#renderer/i18n/texts.ts'
import { describeScore } from '#renderer/play/describe.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { Button } from '#renderer/ui/button.tsx'
import { TOP_COUNT, type RankedScore } from '#shared/data/ranking.ts'
import type { Score } from '#shared/data/scores.ts'
import { standingOn, type MedalLine } from '#shared/data/trophies.ts'
import { range } from '#shared/engine/basics.ts'
import { MedalIcon } from '../trophies/medal.tsx'
import { t } from './texts.ts'

interface Props {
  cabinet: Cabinet
  /** Its id, for the medals' lines. */
  leaderboard: string | null
  rows: readonly RankedScore[]
  /** The run whose scores stand out. */
  runId?: string
  /** With this, each row has its buttons. */
  onEdit?(this: void, score: Score): unknown
}

/** The medals' lines above a row, best first. The row after the last stands for the empty rest of the table. */
function linesAbove(lines: readonly MedalLine[], rows: readonly RankedScore[], index: number): MedalLine[] {
  const isTop = index === 0 && (rows[0]?.rank ?? 1) === 1
  const above = isTop ? Infinity : (rows[index - 1]?.score.score ?? -Infinity)
  return lines
    .filter(({ score }) => score <= above && score > (rows[index]?.score.score ?? -Infinity))
    .reverse()
}

export function ScoreTable({ cabinet, leaderboard, rows, runId, onEdit }: Props): ReactNode {
  const replayIds = useArcade((arcade) => arcade.replayIds)
  const hasLevels = rows.some(({ score }) => score.level !== undefined)
  const columns = ['rank', 'name', 'score', hasLevels && 'level', 'date', onEdit && 'replay'] as const
  const columnCount = columns.filter(Boolean).length
  const lines = standingOn(cabinet.game, leaderboard, [])?.lines ?? []
  const linesAt = (index: number): ReactNode =>
    linesAbove(lines, rows, index).map(({ medal, score }) => (
      <tr key={medal} className="medal-line" style={{ color: `var(--${medal})` }}>
        <td colSpan={columnCount}>
          <span className="medal-target">
            <MedalIcon medal={medal} />
            {describeScore(cabinet, score)}
          </span>
        </td>
      </tr>
    ))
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
        {rows.map(({ rank, score }, index) => (
          <Fragment key={score.id}>
            {linesAt(index)}
            <tr data-rank={rank ?? ''} aria-current={score.runId === runId || undefined}>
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
          </Fragment>
        ))}
        {rows.length < TOP_COUNT && linesAt(rows.length)}
        {range(Math.max(0, TOP_COUNT - rows.length)).map((index) => (
          <tr key={index} className="vacant" aria-hidden>
            <td colSpan={columnCount}>·</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
