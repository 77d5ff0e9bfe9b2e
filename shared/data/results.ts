import type { FeatProgress } from '#shared/engine/feats.ts'
import { winnersOf } from '#shared/engine/game.ts'
import { writeLeaderboard } from '#shared/engine/leaderboards.ts'
import { withHelp } from '#shared/engine/race.ts'
import type { Run } from '#shared/engine/run.ts'
import { isPerson } from '#shared/engine/seat.ts'
import { settingOf } from './medals.ts'
import type { Marks, Score } from './scores.ts'

/** What a finished run gives each person in it. */
export function scoresOf(
  run: Run,
  about: { runId: string; marks: Marks; seconds: number; date: string; feats?: readonly FeatProgress[] },
): Score[] {
  const { game, mode, setup, standing } = run
  const { runId, seconds, date } = about
  const { helpedSeats = [], cupRound: _, ...marks } = about.marks
  const board = writeLeaderboard(game, setup.options, setup.seats) ?? (marks.daily ? 'daily' : null)
  const reached = mode.reached(setup.options, run.state) ?? 1
  const winners = winnersOf(withHelp(standing, setup.seats))
  return setup.seats.flatMap((seat, index) => {
    if (!isPerson(seat)) return []
    const ranked = mode.ranking?.score ? mode.ranking.score(run.state, index) : standing.scores[index]
    const wasHelped = helpedSeats.includes(index)
    const feats = wasHelped ? [] : (about.feats?.[index]?.earned ?? [])
    const earlyScore = about.feats?.[index]?.earlyScore
    // A win or a loss that a player's help decided counts for tonight, and for no leaderboard or medal.
    const isByRules = winners.includes(index) === winnersOf(standing).includes(index)
    return {
      ...marks,
      ...settingOf(game, setup),
      id: `${runId}-${index}`,
      runId,
      game: game.id,
      mode: mode.id,
      board: ranked === undefined || wasHelped || !isByRules ? null : board,
      name: seat.name,
      score: ranked ?? 0,
      level: standing.level,
      hasWon: !wasHelped && (standing.status === 'GAME_PASS' || winners.includes(index)),
      ...(earlyScore !== undefined && { earlyScore }),
      ...(feats.length > 0 && { feats }),
      ...(reached > 1 && { reached }),
      seconds,
      seed: setup.seed,
      date,
    }
  })
}
