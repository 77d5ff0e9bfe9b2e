import type { Save } from '#shared/data/saves.ts'
import type { Score } from '#shared/data/scores.ts'
import type { Recording } from '#shared/engine/recording.ts'

export const recording: Recording = {
  version: 1,
  game: 'pacman',
  rulesVersion: 1,
  options: {},
  seed: 7,
  seats: [{ kind: 'person', name: 'Ann' }],
  ticks: 90,
  boards: [],
  actions: ['NONE', 'LEFT'],
  inputs: [[0, 0, 30, 1]],
}

export function scoreOf(runId: string, changes: Partial<Score> = {}): Score {
  return {
    id: `${runId}-0`,
    runId,
    game: 'pacman',
    board: 'classic',
    name: 'Ann',
    score: 100,
    level: 1,
    hasWon: false,
    seconds: 30,
    seed: 7,
    date: '2026-03-01T12:00:00.000Z',
    ...changes,
  }
}

/** The argument of `finishRun`. */
export function runOf(runId: string, changes: Partial<Score> = {}) {
  return { runId, scores: [scoreOf(runId, changes)], recording }
}

export function saveOf(runId: string, changes: Partial<Save> = {}): Save {
  return {
    slot: 'pacman-classic',
    runId,
    game: 'pacman',
    board: 'classic',
    isPractice: false,
    marks: {},
    score: 50,
    seconds: 10,
    date: '2026-03-01T12:00:00.000Z',
    recording,
    ...changes,
  }
}

/** The ways in which editors save text. */
export const ENCODINGS: Record<string, (text: string) => Buffer> = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\uFEFF${text}`),
  'UTF-16': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'big-endian UTF-16': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
}
