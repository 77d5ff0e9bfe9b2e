import './style.css'
import { useMemo, type ReactNode } from 'react'
import type { Cabinet } from '#renderer/games/cabinet.ts'
import { describeScore, describeTable } from '#renderer/play/describe.ts'
import { useScores } from '#renderer/state/scores.ts'
import { rankScores } from '#shared/data/ranking.ts'

/** The head of one table, where there is little room. Nothing if it is empty. */
export function TopScores({
  cabinet,
  table,
  count,
}: {
  cabinet: Cabinet
  table: string
  count: number
}): ReactNode {
  const scores = useScores()
  const top = useMemo(
    () => rankScores(scores, cabinet.game.id).get(table)?.slice(0, count) ?? [],
    [scores, cabinet, table, count],
  )
  const [best] = top
  if (!best) return null
  return (
    <div className="top-scores">
      <span className="stat-label">{describeTable(cabinet, best)}</span>
      <ol>
        {top.map(({ id, name, score }, index) => (
          <li key={id}>
            <span>{index + 1}</span>
            <span className="clipped">{name}</span>
            <strong>{describeScore(cabinet, score)}</strong>
          </li>
        ))}
      </ol>
    </div>
  )
}
