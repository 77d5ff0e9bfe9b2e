import { MENU_SOUNDS } from '#renderer/audio/menu-sounds.ts'
import { playSound } from '#renderer/audio/synth.ts'
import { call } from '#renderer/host/bridge.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { noteRun, wasAsked } from '#renderer/state/company.ts'
import { keepAward, knownPlayer, spelled } from '#renderer/state/players.ts'
import { showStored } from '#renderer/state/stored.ts'
import { report, toast } from '#renderer/state/toasts.ts'
import { earnedBy, newAwards, type Award } from '#shared/data/awards.ts'
import { isDefaultName } from '#shared/data/names.ts'
import { scoresOf } from '#shared/data/results.ts'
import type { SaveSummary } from '#shared/data/saves.ts'
import { counts, seatOf, type Marks, type Score } from '#shared/data/scores.ts'
import { at } from '#shared/engine/basics.ts'
import { noteFeats, type FeatProgress } from '#shared/engine/feats.ts'
import { isGuest, isPerson } from '#shared/engine/seat.ts'
import { describeFeat } from './describe.ts'
import type { LiveSession } from './live-session.ts'
import { freeSlot, isSaved, isStored, saveKindOf, type Plan } from './plan.ts'
import { t } from './texts.ts'

const SAVE_EVERY_MS = 2000

export function needsName(score: Score): boolean {
  return counts(score) && isDefaultName(score.name) && !wasAsked(score.name)
}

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
  private reached = 1

  constructor(
    readonly plan: Plan,
    readonly session: LiveSession,
    { runId, feats, hasSave }: Past,
  ) {
    this.runId = runId
    this.marks = { ...plan.marks }
    this.feats = feats
    this.hasSave = hasSave
    if (isStored(plan)) noteRun(runId, plan.seats)
  }

  /** It has ended with a score that counts for somebody. */
  get hasResult(): boolean {
    return this.scores?.some(counts) ?? false
  }

  /** It has ended with a score of a visitor who is yet to be asked who they are. */
  get needsName(): boolean {
    return this.scores?.some(needsName) ?? false
  }

  /** If it were left now, Continue would pick it up. */
  get isResumable(): boolean {
    return this.isSaveDue || (this.hasSave && !this.scores)
  }

  private get isSaveDue(): boolean {
    const { revision, isFinished } = this.session
    return isSaved(this.plan) && revision !== this.saved.revision && !isFinished
  }

  onTick(events: readonly unknown[]): void {
    noteFeats(this.feats, this.session.run, events, (feat, seat) => this.keepFeat(feat, seat))
  }

  noteReached(): void {
    const { mode, state } = this.session.run
    const level = mode.reached(this.plan.options, state) ?? 1
    if (level <= this.reached) return
    this.reached = level
    this.plan.seats.forEach((_, seat) => this.award(seat, { kind: 'stage', level }))
  }

  saveNowAndThen(): void {
    if (performance.now() - this.saved.at >= SAVE_EVERY_MS) this.save()
  }

  save(): void {
    const { plan, runId, marks, session } = this
    if (!this.isSaveDue) return
    this.saved = { revision: session.revision, at: performance.now() }
    this.hasSave = true
    const slot =
      useArcade.getState().saves.find((save) => save.runId === runId)?.slot ?? plan.slot ?? freeSlot(plan)
    const { run, people, secondsPlayed } = session
    const { scores, level } = run.standing
    const summary: SaveSummary = {
      ...saveKindOf(plan),
      slot,
      runId,
      marks,
      level,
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

  /** Stores it at once, so that it is theirs however the run is left. Gives whether it is new to them. */
  private award(seat: number, what: Pick<Award, 'kind' | 'what' | 'level'>): boolean {
    const { plan, runId, marks } = this
    const isOwnWork = isPerson(at(plan.seats, seat)) && !marks.helpedSeats?.includes(seat)
    const award = {
      ...what,
      name: at(plan.seats, seat).name,
      game: plan.cabinet.game.id,
      scoreId: `${runId}-${seat}`,
    }
    return plan.purpose === 'play' && isStored(plan) && isOwnWork && keepAward(award)
  }

  private keepFeat(feat: string, seat: number): void {
    // The results are about to announce a feat of the last tick.
    if (!this.award(seat, { kind: 'feat', what: feat, level: 1 }) || this.session.run.isOver) return
    const { cabinet, seats } = this.plan
    toast(t('featDone', { name: spelled(at(seats, seat).name), feat: describeFeat(cabinet, feat).name }))
    playSound(MENU_SOUNDS.feat)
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
    const earned = (plan.purpose === 'play' ? scoresOf(session.run, about) : []).map((score) =>
      isGuest(at(plan.seats, seatOf(score))) && !knownPlayer(score.name)
        ? { ...score, byGuest: true }
        : score,
    )
    plan.onStored?.(session.run, runId, marks)
    const offered = earnedBy([session.run.game], earned, useArcade.getState().scores)
    useArcade.setState(({ scores, awards, saves }) => ({
      scores: [...scores, ...earned],
      awards: [...awards, ...newAwards(awards, offered)],
      saves: saves.filter((save) => save.runId !== runId),
    }))
    call('finishRun', { runId, scores: earned, recording: session.run.recording() }).then(
      (replayIds) => useArcade.setState({ replayIds }),
      report,
    )
    return earned
  }
}
