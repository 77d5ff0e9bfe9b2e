import { sum } from '#shared/engine/basics.ts'
import { isSameName, nameKey } from './names.ts'
import type { Entry } from './ranking.ts'
import type { Score } from './scores.ts'

export interface Tally {
  name: string
  runs: number
  wins: number
}

/** Most wins first, then most runs. */
export function tallyOf(scores: readonly Score[]): Tally[] {
  const players = new Map<string, Tally>()
  for (const { name, hasWon } of scores) {
    const player = players.get(nameKey(name)) ?? { name, runs: 0, wins: 0 }
    players.set(nameKey(name), { ...player, runs: player.runs + 1, wins: player.wins + Number(hasWon) })
  }
  return [...players.values()].sort((first, second) => second.wins - first.wins || second.runs - first.runs)
}

/** Several people in one match are one run. */
export function timePlayed(scores: readonly Score[]): { runs: number; seconds: number } {
  const secondsByRun = new Map(scores.map((score) => [score.runId, score.seconds]))
  return { runs: secondsByRun.size, seconds: sum([...secondsByRun.values()]) }
}

function highest(values: readonly number[]): number | undefined {
  return values.length === 0 ? undefined : values.reduce((best, value) => Math.max(best, value))
}

/** Of the entries of one leaderboard: scores of different ones can't be compared. */
export function figuresOf(
  entries: readonly Entry[],
): Record<'best' | 'mean' | 'highestLevel', number | undefined> {
  const points = entries.map(({ score }) => score.score)
  return {
    best: highest(points),
    mean: points.length === 0 ? undefined : sum(points) / points.length,
    highestLevel: highest(entries.flatMap(({ score }) => score.level ?? [])),
  }
}

export interface Rivalry {
  name: string
  wins: number
  losses: number
}

/** How often a player has beaten each of the others, and lost to them. Those met most often come first. */
export function rivalriesOf(scores: readonly Score[], name: string): Rivalry[] {
  const own = new Map(scores.flatMap((score) => (isSameName(score.name, name) ? [[score.runId, score]] : [])))
  const rivals = new Map<string, Rivalry>()
  for (const other of scores) {
    const hasWon = own.get(other.runId)?.hasWon
    if (hasWon === undefined || hasWon === other.hasWon || isSameName(other.name, name)) continue
    const rival = rivals.get(nameKey(other.name)) ?? { name: other.name, wins: 0, losses: 0 }
    rival[hasWon ? 'wins' : 'losses']++
    rivals.set(nameKey(other.name), rival)
  }
  return [...rivals.values()].sort((first, second) => second.wins + second.losses - first.wins - first.losses)
}
