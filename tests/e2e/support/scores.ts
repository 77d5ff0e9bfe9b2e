import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { newPlayer } from '#shared/data/players.ts'
import type { Score } from '#shared/data/scores.ts'

/** The first seat's score in a run of Pac-Man, but for the changes. */
export function sampleScore(runId: string, changes: Partial<Score> = {}): Score {
  const about = { game: 'pacman', board: 'arcade', seconds: 60, seed: 1, date: '2026-01-02T10:00:00Z' }
  return { id: `${runId}-0`, runId, name: 'An', score: 100, hasWon: false, ...about, ...changes }
}

/** For `prepareData`. */
export const withScores = (scores: Score[]) => (dataDir: string) =>
  writeFileSync(join(dataDir, 'scores.json'), JSON.stringify({ version: 1, scores }))

/** For `prepareData`. They are known, and not in. No game has their colour, so each seat keeps its own. */
export const withPlayers =
  (...names: string[]) =>
  (dataDir: string) => {
    const players = names.map((name) => ({
      ...newPlayer(name),
      colour: 'pink',
      since: '2026-01-02T10:00:00Z',
    }))
    writeFileSync(join(dataDir, 'players.json'), JSON.stringify({ version: 2, players }))
  }

/** For `prepareData`. Mum and Minh, who has lots of help. */
export function withFamily(dataDir: string) {
  const mum = newPlayer('Mum')
  const players = [mum, { ...newPlayer('Minh', [mum]), help: 'lots' }].map((player) => ({
    ...player,
    since: '2026-01-02T10:00:00Z',
  }))
  writeFileSync(join(dataDir, 'players.json'), JSON.stringify({ version: 2, players }))
}
