import { call } from '#renderer/host/bridge.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { currentParty } from '#renderer/state/party.ts'
import { noteReached } from '#renderer/state/settings.ts'
import { showStored } from '#renderer/state/stored.ts'
import { report } from '#renderer/state/toasts.ts'
import { scoresOf } from '#shared/data/results.ts'
import type { SaveSummary } from '#shared/data/saves.ts'
import { isSupersededBy, needsName, type Marks, type Score } from '#shared/data/scores.ts'
import { noteFeats, type FeatProgress } from '#shared/engine/feats.ts'
import { awardFeat } from './award-feat.ts'
import type { LiveSession } from './live-session.ts'
import { isStored, leaderboardOf, slotOf, type Plan } from './plan.ts'

const SAVE_EVERY_MS = 2000

/** What a run brings with it, if it was saved. */
export interface Past {
  runId: string
  feats: FeatProgress[]
  hasSave: boolean
}

/** Keeps what a run leaves in the data folder: its save as it goes, its feats at once, and its scores at the end. */
export class Keeper {
  readonly runId: string
  readonly marks: Marks
  readonly feats: FeatProgress[]
  /** Set once the run has ended and is stored. */
  scores: Score[] | undefined
  private saved = { revision: 0, at: 0 }
  private hasSave: boolean

  constructor(
    readonly plan: Plan,
    readonly session: LiveSession,
    { runId, feats, hasSave }: Past,
  ) {
    this.runId = runId
    this.marks = { ...plan.marks }
    this.feats = feats
    this.hasSave = hasSave
  }

  /** It has ended with a score whose player is to be asked for a name. */
  get needsName(): boolean {
    return this.scores?.some(needsName) ?? false
  }

  /** If it were left now, Continue would pick it up. */
  get isResumable(): boolean {
    return this.isSaveDue || (this.hasSave && !this.scores)
  }

  private get isSaveDue(): boolean {
    const { revision, isFinished } = this.session
    return slotOf(this.plan) !== undefined && revision !== this.saved.revision && !isFinished
  }

  onTick(events: readonly unknown[]): void {
    noteFeats(this.feats, this.session.run, events, (feat, seat) => awardFeat(this, feat, seat))
  }

  noteReached(): void {
    const { session, plan } = this
    if (plan.purpose !== 'play' || session.people.length === 0 || !isStored(plan)) return
    const { game, mode, state } = session.run
    noteReached(game.id, mode.reached(plan.options, state) ?? 1)
  }

  saveNowAndThen(): void {
    if (performance.now() - this.saved.at >= SAVE_EVERY_MS) this.save()
  }

  save(): void {
    const { plan, runId, marks, session } = this
    const usualSlot = slotOf(plan)
    if (usualSlot === undefined || !this.isSaveDue) return
    this.saved = { revision: session.revision, at: performance.now() }
    this.hasSave = true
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

  /** Stores the scores of a run that is over, once. */
  finish(): void {
    this.scores ??= isStored(this.plan) && this.session.run.isOver ? this.store() : []
  }

  private store(): Score[] {
    const { plan, runId, marks, feats, session } = this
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
}
