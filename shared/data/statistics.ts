import { sum } from '#shared/engine/basics.ts'
import { isResult, type Score } from './scores.ts'

export interface Player {
  name: string
  runs: number
  wins: number
}

export interface Statistics {
  runs: number
  seconds: number
  /** Of the ranked scores; with none, undefined. */
  best: number | undefined
  mean: number | undefined
  highestLevel: number | undefined
  /** Most wins first, then most runs. A name is one player whatever its case. */
  players: Player[]
}

function highest(values: readonly number[]): number | undefined {
  return values.length === 0 ? undefined : values.reduce((best, value) => Math.max(best, value))
}

export function statisticsOf(entries: readonly Score[]): Statistics {
  const scores = entries.filter(isResult)
  const players = new Map<string, Player>()
  for (const { name, hasWon } of scores) {
    const player = players.get(name.toLowerCase()) ?? { name, runs: 0, wins: 0 }
    players.set(name.toLowerCase(), { ...player, runs: player.runs + 1, wins: player.wins + Number(hasWon) })
  }
  // Several people in one match are one run.
  const secondsByRun = new Map(scores.map((score) => [score.runId, score.seconds]))
  const ranked = scores.filter((score) => score.board !== null).map((score) => score.score)
  return {
    runs: secondsByRun.size,
    seconds: sum([...secondsByRun.values()]),
    best: highest(ranked),
    mean: ranked.length === 0 ? undefined : sum(ranked) / ranked.length,
    highestLevel: highest(scores.flatMap((score) => score.level ?? [])),
    players: [...players.values()].sort(
      (first, second) => second.wins - first.wins || second.runs - first.runs,
    ),
  }
}
