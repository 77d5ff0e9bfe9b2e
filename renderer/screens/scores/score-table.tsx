import './style.css'
import { Fragment, type ReactNode } from 'react'
import type { Cabinet } from '#renderer/cabinet.ts'
import { watchStored } from '#renderer/flow/replays.ts'
import { formatDate } from '#renderer/i18n/texts.ts'
import { describeLeaderboard, describeMakers, describeScore } from '#renderer/play/describe.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { Button } from '#renderer/ui/button.tsx'
import { Person } from '#renderer/ui/face.tsx'
import { scoreLinesOn, type ScoreLine } from '#shared/data/medals.ts'
import { TOP_COUNT, type Entry } from '#shared/data/ranking.ts'
import { range } from '#shared/engine/basics.ts'
import { MedalIcon } from '../trophies/medal.tsx'
import { t } from './texts.ts'

export interface Row {
  /** None for a run that is not on the list as it is shown. */
  rank?: number
  entry: Entry
}

interface Props {
  cabinet: Cabinet
  /** Its id, for the medals' lines. */
  leaderboard: string | null
  rows: readonly Row[]
  /** The run whose scores stand out. */
  runId?: string
  /** The rows are of several leaderboards, so each says its settings. */
  isApart?: boolean
  /** With this, each row has its buttons and its date. */
  onEdit?(this: void, entry: Entry): unknown
}

/** The medals' lines above a row, best first. Slowed rows come after all the lines, as does the empty rest of the table. */
function linesAbove(lines: readonly ScoreLine[], rows: readonly Row[], index: number): ScoreLine[] {
  const heightOf = (row: Row | undefined): number =>
    row && !row.entry.score.slowedTo ? row.entry.score.score : -Infinity
  const isTop = index === 0 && (rows[0]?.rank ?? 1) === 1
  const above = isTop
    ? Infinity
    : Math.min(...(index === 0 ? [-Infinity] : rows.slice(0, index).map(heightOf)))
  return lines.filter(({ score }) => score <= above && score > heightOf(rows[index])).reverse()
}

export function ScoreTable({ cabinet, leaderboard, rows, runId, isApart, onEdit }: Props): ReactNode {
  const replayIds = useArcade((arcade) => arcade.replayIds)
  const hasLevels = !isApart && rows.some(({ entry }) => entry.score.level !== undefined)
  const columns = [
    'rank',
    'name',
    'score',
    hasLevels && 'level',
    onEdit && (isApart ? 'settings' : 'date'),
    onEdit && 'replay',
  ] as const
  const columnCount = columns.filter(Boolean).length
  const lines = scoreLinesOn(cabinet.game, leaderboard)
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
        {rows.map(({ rank, entry, entry: { score } }, index) => (
          <Fragment key={score.id}>
            {linesAt(index)}
            <tr data-rank={rank ?? ''} aria-current={score.runId === runId || undefined}>
              <td>{rank ?? '-'}</td>
              <td>
                <span className="makers">
                  {entry.makers.map(({ id, name }) => (
                    <Person key={id} name={name} />
                  ))}
                  {score.slowedTo && <small>{t('slowed', { percent: score.slowedTo })}</small>}
                  {entry.height > score.score && <small>{t('won')}</small>}
                </span>
              </td>
              <td>{describeScore(cabinet, score.score)}</td>
              {hasLevels && <td>{score.level}</td>}
              {onEdit && (
                <td className={isApart ? 'score-settings' : ''}>
                  {isApart ? describeLeaderboard(cabinet, score) : formatDate(score.date)}
                </td>
              )}
              {onEdit && (
                <td className="score-actions">
                  {replayIds.includes(score.runId) && (
                    <Button
                      icon="play"
                      data-action="watch"
                      aria-label={t('watchOf', { name: describeMakers(entry) })}
                      onPress={() => watchStored(score.runId)}
                    />
                  )}
                  <Button
                    data-action="edit"
                    aria-label={t('editOf', { name: describeMakers(entry) })}
                    onPress={() => onEdit(entry)}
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
