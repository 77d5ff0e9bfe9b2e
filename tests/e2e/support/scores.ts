import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Score } from '#shared/data/scores.ts'

/** The first seat's score in a run of Pac-Man, but for the changes. */
export function sampleScore(runId: string, changes: Partial<Score> = {}): Score {
  const about = { game: 'pacman', board: 'arcade', seconds: 60, seed: 1, date: '2026-01-02T10:00:00Z' }
  return { id: `${runId}-0`, runId, name: 'An', score: 100, hasWon: false, ...about, ...changes }
}

/** For `prepareData`. */
export const withScores = (scores: Score[]) => (dataDir: string) =>
  writeFileSync(join(dataDir, 'scores.json'), JSON.stringify({ version: 1, scores }))
