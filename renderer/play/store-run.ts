import { call } from '#renderer/host/bridge.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { currentParty } from '#renderer/state/party.ts'
import { showStored } from '#renderer/state/stored.ts'
import { report } from '#renderer/state/toasts.ts'
import { scoresOf } from '#shared/data/results.ts'
import type { SaveSummary } from '#shared/data/saves.ts'
import { isSupersededBy, type Marks, type Score } from '#shared/data/scores.ts'
import type { FeatProgress } from '#shared/engine/feats.ts'
import type { LiveSession } from './live-session.ts'
import { leaderboardOf, slotOf, type Plan } from './plan.ts'

/** What is stored about a run. */
export interface StoredRun {
  plan: Plan
  runId: string
  marks: Marks
  feats: readonly FeatProgress[]
  session: LiveSession
}

export function saveRun({ plan, runId, marks, session }: StoredRun): void {
  const usualSlot = slotOf(plan)
  if (usualSlot === undefined) return
  const slot = useArcade.getState().saves.find((save) => save.runId === runId)?.slot ?? usualSlot
  const { run, people, secondsPlayed } = session
  const { scores, level } = run.standing
  const summary: SaveSummary = {
    slot,
    runId,
    marks,
    level,
    game: run.game.id,
    mode: run.mode.id,
    board: leaderboardOf(plan),
    isPractice: plan.purpose === 'practice',
    score: scores[people[0] ?? 0] ?? 0,
    seconds: secondsPlayed,
    date: new Date().toISOString(),
  }
  useArcade.setState(({ saves }) => ({ saves: [...saves.filter((save) => save.slot !== slot), summary] }))
  call('writeSave', { ...summary, recording: run.recording() }).then(
    (given) => given === slot || showStored(),
    report,
  )
}

/** Stores a finished run at once, under the names that its seats have now. Returns its scores. */
export function storeFinishedRun({ plan, runId, marks, feats, session }: StoredRun): Score[] {
  const about = {
    runId,
    marks,
    feats,
    seconds: Math.round(session.secondsPlayed),
    date: new Date().toISOString(),
  }
  const earned = plan.purpose === 'play' ? scoresOf(session.run, about) : []
  useArcade.setState(({ scores, saves }) => ({
    scores: [...scores.filter((entry) => !isSupersededBy(earned, entry)), ...earned],
    saves: saves.filter((save) => save.runId !== runId),
  }))
  call('finishRun', { runId, scores: earned, recording: session.run.recording() }).then(
    (replayIds) => useArcade.setState({ replayIds }),
    report,
  )
  const winners = earned.filter(({ hasWon }) => hasWon)
  if (currentParty() && winners.length > 0) call('creditWins', winners).catch(report)
  return earned
}
