import { silence } from '#renderer/audio/synth.ts'
import { cardFor } from '#renderer/cabinet.ts'
import { connectedDevices } from '#renderer/input/devices.ts'
import { currentParty, onPartyChange } from '#renderer/state/party.ts'
import { noteReached, settings } from '#renderer/state/settings.ts'
import { toast } from '#renderer/state/toasts.ts'
import { needsName, type Marks, type Score } from '#shared/data/scores.ts'
import { noteFeats, startFeats, type FeatProgress } from '#shared/engine/feats.ts'
import { Run, type Keyframe } from '#shared/engine/run.ts'
import { Timeline } from '#shared/engine/timeline.ts'
import type { Pause, PlayMessage } from '#shared/party/protocol.ts'
import { awardFeat } from './award-feat.ts'
import { hostLink, workerLink } from './bot-links.ts'
import { Guests } from './guests.ts'
import type { LiveSession } from './live-session.ts'
import { openSession, wakeupOf } from './open-session.ts'
import { isStored, slotOf, type Plan } from './plan.ts'
import { RemoteBots, type BotLink } from './remote-bots.ts'
import { saveRun, storeFinishedRun } from './store-run.ts'
import { t } from './texts.ts'

const SAVE_EVERY_MS = 2000
const WATCH_MS = 100
/** The last moment of a run stays on screen this long after its animations. */
const LAST_LOOK_MS = 1000

/** A saved run, at the tick where it was left. */
export interface Resumed {
  run: Run
  keyframes: Keyframe[]
  feats: FeatProgress[]
  runId: string
  seconds: number
}

export interface PlaySetup {
  resumed?: Resumed
  /** The end of the last run's outside bots. */
  after: Promise<void>
}

/** A run from Play to its results: it sets the speed, saves as it goes, and stores the scores. */
export class Play {
  readonly session: LiveSession
  readonly guests: Guests
  readonly runId: string
  readonly marks: Marks
  readonly feats: FeatProgress[]
  /** Set once the run has ended and is stored. */
  scores: Score[] | undefined
  /** Paused with the menu closed, the game is counting in. */
  isMenuOpen = false
  /** Called when the end has been seen. */
  onEnd: () => void = () => {}
  private saved = { revision: 0, at: 0 }
  private hasSave: boolean
  private keepsBots = false
  private lastLookMs = 0
  private timer: ReturnType<typeof setInterval> | undefined
  private hasEnded = false
  private isHidden = false
  private readonly subscriptions: (() => void)[]

  constructor(
    readonly plan: Plan,
    { resumed, after }: PlaySetup,
  ) {
    const run = resumed?.run ?? new Run(plan.cabinet.game, plan)
    this.runId = resumed?.runId ?? crypto.randomUUID()
    this.marks = { ...plan.marks }
    this.feats = resumed?.feats ?? startFeats(run)
    this.guests = new Guests(run, cardFor(plan.cabinet, run.mode).play(run.setup.options).controls)
    this.guests.follow(currentParty()?.guests ?? [])
    const onFeat = (feat: string, seat: number): void => awardFeat(this, feat, seat)
    this.session = openSession(plan.cabinet, run, {
      guests: this.guests,
      purpose: plan.purpose,
      timeline: plan.purpose === 'practice' ? new Timeline(run, resumed?.keyframes) : undefined,
      hostLink: this.linkToHost(after),
      maxTicks: plan.maxTicks,
      listeners: [{ onTick: (events) => noteFeats(this.feats, run, events, onFeat) }],
    })
    this.session.secondsShown = resumed?.seconds ?? 0
    this.hasSave = resumed !== undefined
    this.subscriptions = [
      this.session.subscribe(() => this.follow()),
      onPartyChange((party) => {
        this.guests.follow(party?.guests ?? [])
        this.followHold()
      }),
    ]
    this.follow()
    this.session.onInterruption = () => this.pause()
    if (this.session.inputs.lostSeats.size > 0) this.pause()
    else if (resumed) this.closeMenu()
  }

  /** It has ended with a score whose player is to be asked for a name. */
  get needsName(): boolean {
    return this.scores?.some(needsName) ?? false
  }

  /** If it were left now, Continue would pick it up. */
  get isResumable(): boolean {
    return this.isSaveDue || (this.hasSave && !this.scores)
  }

  /** Why a party's run stands still, though nobody here has paused it. */
  get hold(): Pause | undefined {
    const { isFinished, isTurnBased, isPaused, isBusy } = this.session
    // The move before an absent guest's turn is shown to its end first.
    const isShowingMove = isTurnBased && isBusy && !isPaused && this.guests.pause?.cause === 'away'
    if (isFinished || isShowingMove) return undefined
    return this.guests.pause ?? (this.isHidden ? { cause: 'hidden', names: [] } : undefined)
  }

  private get isSaveDue(): boolean {
    const { revision, isFinished } = this.session
    return slotOf(this.plan) !== undefined && revision !== this.saved.revision && !isFinished
  }

  pause(): void {
    // There is nothing left to pause, and Restart or Leave would skip the asking of a name.
    if (this.needsName) return this.end()
    this.isMenuOpen = true
    this.session.inputs.releaseAll()
    this.session.setRewinding(false)
    this.session.setPaused(true)
    silence()
  }

  closeMenu(): void {
    this.session.inputs.follow(connectedDevices())
    this.guests.resume()
    this.isMenuOpen = false
    this.session.setPaused(true)
  }

  /** A hidden tab gets no frames, so the guests are told why nothing moves. */
  setHidden(isHidden: boolean): void {
    this.isHidden = isHidden
    this.followHold()
  }

  hear(device: string, message: PlayMessage): void {
    // It would be played on resuming, when nobody expects it.
    if (message.type === 'move' && this.session.isPaused) return
    this.session.guard(() => this.guests.hear(device, message))
    if (message.type === 'pause' || message.type === 'resume') this.followHold()
    else if (message.type === 'move' && this.session.isTurnBased) this.session.wake()
  }

  /** Goes on without the guests who are away. */
  seatBots(): void {
    const { session, guests, marks } = this
    const wakeup = wakeupOf(() => session)
    guests.seatBots((seat) => new RemoteBots(session.run, workerLink(seat), wakeup))
    marks.helpedSeats = [...new Set([...(marks.helpedSeats ?? []), ...guests.botSeats])]
    // A twin goes by its own bot's answers, so the run must too.
    session.loop.forgetAnswers()
    this.followHold()
  }

  save(): void {
    if (!this.isSaveDue) return
    this.saved = { revision: this.session.revision, at: performance.now() }
    this.hasSave = true
    saveRun(this)
  }

  /** Resolves when outside bots have seen the end and gone, and the log is written. */
  close({ keepsBots = false } = {}): Promise<void> {
    this.keepsBots = keepsBots
    this.hasEnded = true
    this.followTimer()
    for (const unsubscribe of this.subscriptions) unsubscribe()
    return this.session.end()
  }

  private linkToHost(after: Promise<void>): BotLink | undefined {
    const { seats, purpose, isWatched, writesLog = settings().writesLogs && purpose === 'play' } = this.plan
    if (!writesLog && !isWatched && !seats.some((seat) => seat.kind === 'outside')) return undefined
    const onLog = (name: string): void => toast(t('logWritten', { name }))
    return hostLink({ after, writesLog, onLog, keepsBots: () => this.keepsBots })
  }

  private followHold(): void {
    if (this.hold) silence()
    this.session.setPaused(this.session.isPaused)
  }

  private follow(): void {
    const { session, plan } = this
    if (this.hold && !session.isPaused) return session.setPaused(true)
    const speed = this.chosenSpeed()
    if (speed < 1 && !session.isPaused) {
      this.marks.slowedTo = Math.max(1, Math.min(this.marks.slowedTo ?? 99, Math.floor(speed * 100)))
    }
    const hurry = session.people.length > 0 ? session.parts.hurry?.(session.run.state, plan.seats) : undefined
    session.speed = speed * (hurry ?? 1)
    if (session.isPaused) this.save()
    this.followTimer()
    this.keepReached()
    // Practice can still be rewound from its last tick.
    if (session.isFinished && !session.canRewind) this.store()
  }

  private keepReached(): void {
    const { session, plan } = this
    if (plan.purpose !== 'play' || session.people.length === 0 || !isStored(plan)) return
    const { game, mode, state } = session.run
    noteReached(game.id, mode.reached(plan.options, state) ?? 1)
  }

  private chosenSpeed(): number {
    const { ticksPerSecond } = this.plan
    const { pace } = this.session.run
    if (pace === 'turn-based') return 1
    if (ticksPerSecond) return ticksPerSecond / pace
    return this.session.people.length > 0 ? settings().gameSpeed / 100 : 1
  }

  private store(): void {
    this.scores ??= isStored(this.plan) && this.session.run.isOver ? storeFinishedRun(this) : []
  }

  /** A paused run has been saved and can't end, so no timer need wake the page. */
  private followTimer(): void {
    if (this.session.isPaused || this.hasEnded) {
      clearInterval(this.timer)
      this.timer = undefined
      this.lastLookMs = 0
    } else this.timer ??= setInterval(() => this.watch(), WATCH_MS)
  }

  private watch(): void {
    const { session } = this
    if (performance.now() - this.saved.at >= SAVE_EVERY_MS) this.save()
    const isAtRest = session.isFinished && !session.isBusy
    this.lastLookMs = isAtRest ? this.lastLookMs + WATCH_MS * Math.max(1, session.effectiveSpeed) : 0
    if (this.lastLookMs >= LAST_LOOK_MS) this.end()
  }

  private end(): void {
    this.store()
    this.hasEnded = true
    this.followTimer()
    this.onEnd()
  }
}
