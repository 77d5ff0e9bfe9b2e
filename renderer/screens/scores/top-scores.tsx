import './style.css'
import { useMemo, type ReactNode } from 'react'
import type { Cabinet } from '#renderer/cabinet.ts'
import { describeLeaderboard, describeMakers, describeScore } from '#renderer/play/describe.ts'
import { useScores } from '#renderer/state/scores.ts'
import { bestsAmong, entriesOn, type Entry, type Placing } from '#shared/data/ranking.ts'

/** Each player's best on a list, highest first. */
export function useBests({ game }: Cabinet, placing: Placing | undefined): Entry[] {
  const scores = useScores()
  const { board = null, daily, hasTypedSeed } = placing ?? {}
  return useMemo(
    () => bestsAmong(entriesOn(game, scores, { board, daily, hasTypedSeed })),
    [game, scores, board, daily, hasTypedSeed],
  )
}

/** The head of one list, where there is little room. Nothing if it is empty. */
export function TopScores({
  cabinet,
  placing,
  count,
}: {
  cabinet: Cabinet
  placing: Placing | undefined
  count: number
}): ReactNode {
  const top = useBests(cabinet, placing).slice(0, count)
  if (!placing || top.length === 0) return null
  return (
    <div className="top-scores">
      <span className="stat-label">{describeLeaderboard(cabinet, placing)}</span>
      <ol>
        {top.map((entry, index) => (
          <li key={entry.score.id} className={entry.score.slowedTo ? 'muted' : ''}>
            <span>{index + 1}</span>
            <span className="clipped">{describeMakers(entry)}</span>
            <strong>{describeScore(cabinet, entry.score.score)}</strong>
          </li>
        ))}
      </ol>
    </div>
  )
}
