import './style.css'
import { useMemo, type ReactNode } from 'react'
import type { Cabinet } from '#renderer/cabinet.ts'
import { describeScore, describeLeaderboard } from '#renderer/play/describe.ts'
import { useScores } from '#renderer/state/scores.ts'
import { rankScores, withRanks } from '#shared/data/ranking.ts'

/** The head of one leaderboard, where there is little room. Nothing if it is empty. */
export function TopScores({
  cabinet,
  leaderboard,
  count,
}: {
  cabinet: Cabinet
  leaderboard: string
  count: number
}): ReactNode {
  const scores = useScores()
  const top = useMemo(
    () => rankScores(scores, cabinet.game.id).get(leaderboard)?.slice(0, count) ?? [],
    [scores, cabinet, leaderboard, count],
  )
  const [best] = top
  if (!best) return null
  return (
    <div className="top-scores">
      <span className="stat-label">{describeLeaderboard(cabinet, best)}</span>
      <ol>
        {withRanks(top).map(({ rank, score: { id, name, score } }) => (
          <li key={id}>
            <span>{rank}</span>
            <span className="clipped">{name}</span>
            <strong>{describeScore(cabinet, score)}</strong>
          </li>
        ))}
      </ol>
    </div>
  )
}
