import { bestsAmong, makersKey, TOP_COUNT, type Entry } from '#shared/data/ranking.ts'
import type { Row } from '../scores/score-table.tsx'

/** What a run has done to its list. */
export interface Standing {
  /** The top of the list. If this run is further down, or is not its players' best, it takes the last line. */
  rows: Row[]
  /** Undefined unless it is its players' best. */
  rank: number | undefined
  /** It beats every other run, of which there is one with some points. */
  isRecord: boolean
  /** Their best before it. */
  earlier: Entry | undefined
  /** Those who were above them, and no longer are. The highest comes first. */
  passed: Entry[]
}

export function standingOf(entries: readonly Entry[], own: Entry): Standing {
  const { runId } = own.score
  const others = entries.filter((entry) => entry.score.runId !== runId)
  const [before, after] = [bestsAmong(others), bestsAmong(entries)]
  const isTheirs = (entry: Entry): boolean => makersKey(entry) === makersKey(own)
  const place = after.indexOf(own)
  const placeBefore = before.findIndex(isTheirs)
  const wasAbove = before.slice(0, placeBefore < 0 ? undefined : placeBefore)

  const ranked = after.map((entry, index): Row => ({ rank: index + 1, entry }))
  const isOfRun = ({ score: other }: Entry): boolean => other.runId === runId
  const unlisted = entries.filter((entry) => isOfRun(entry) && !after.includes(entry))
  const lower = [
    ...ranked.slice(TOP_COUNT).filter(({ entry }) => isOfRun(entry)),
    ...unlisted.map((entry) => ({ entry })),
  ]
  return {
    rows: [...ranked.slice(0, TOP_COUNT - lower.length), ...lower],
    rank: place < 0 ? undefined : place + 1,
    isRecord:
      place === 0 &&
      others.some((entry) => entry.score.score > 0) &&
      others.every((entry) => entry.height < own.height),
    // A slowed run is measured against their highest, and any other against their best at full speed.
    earlier: own.score.slowedTo
      ? before.findLast(isTheirs)
      : before.find((entry) => isTheirs(entry) && !entry.score.slowedTo),
    passed:
      place < 0 ? [] : wasAbove.filter((entry) => after.indexOf(entry) > place && entry.height < own.height),
  }
}
