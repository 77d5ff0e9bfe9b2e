import { silence } from '#renderer/audio/synth.ts'
import { connectedDevices } from '#renderer/input/devices.ts'
import { settings } from '#renderer/state/settings.ts'
import { toast } from '#renderer/ui/toasts.ts'
import type { Marks, Score } from '#shared/data/scores.ts'
import { Run, type Keyframe } from '#shared/engine/run.ts'
import { Timeline } from '#shared/engine/timeline.ts'
import { saveRun, storeFinishedRun } from './keeping.ts'
import { LiveSession } from './live-session.ts'
import { isStored, type Plan } from './plan.ts'
import { t } from './texts.ts'
import { hostLink, type TwinLink } from './twin.ts'

const SAVE_EVERY_MS = 2000
const WATCH_MS = 100
/** The last moment of a run stays on screen this long after its animations. */
const LAST_LOOK_MS = 1000

/** A saved run, at the tick where it was left. */
export interface Resumed {
  run: Run
  keyframes: Keyframe[]
  runId: string
  seconds: number
}

function linkToHost({ seats, launch, purpose }: Plan): TwinLink | undefined {
  const writesLog = launch ? launch.writesLog : settings().writesLogs && purpose === 'play'
  const isNeeded = writesLog || launch?.isWatched || seats.some((seat) => seat.kind === 'outside')
  return isNeeded ? hostLink(writesLog, (name) => toast(t('logWritten', { name }))) : undefined
}

/** A run from Play to its results: it sets the speed, saves as it goes, and stores the scores. */
export class Play {
  readonly session: LiveSession
  readonly runId: string
  readonly marks: Marks
  /** Set once the run has ended and is stored. */
  scores: Score[] | undefined
  /** Paused with the menu closed, the game is counting in. */
  isMenuOpen = false
  /** Called when the end has been seen. */
  onEnd: () => void = () => {}
  private saved = { tick: 0, at: 0 }
  private lastLookMs = 0
  private readonly timer: ReturnType<typeof setInterval>
  private readonly stopListening: () => void

  constructor(
    readonly plan: Plan,
    resumed?: Resumed,
  ) {
    const run = resumed?.run ?? new Run(plan.cabinet.game, plan)
    this.runId = resumed?.runId ?? crypto.randomUUID()
    this.marks = { ...plan.marks }
    this.session = new LiveSession(plan.cabinet, run, {
      purpose: plan.purpose,
      timeline: plan.purpose === 'practice' ? new Timeline(run, resumed?.keyframes) : undefined,
      hostLink: linkToHost(plan),
      maxTicks: plan.launch?.maxFrames,
    })
    this.session.secondsShown = resumed?.seconds ?? 0
    this.saved.tick = run.tick
    this.stopListening = this.session.subscribe(() => this.follow())
    this.follow()
    this.session.onInterruption = () => this.pause()
    if (this.session.inputs.lostSeats.size > 0) this.pause()
    else if (resumed) this.closeMenu()
    this.timer = setInterval(() => this.watch(), WATCH_MS)
  }

  pause(): void {
    this.isMenuOpen = true
    this.session.inputs.releaseAll()
    this.session.setRewinding(false)
    this.session.setPaused(true)
    silence()
  }

  closeMenu(): void {
    this.session.inputs.follow(connectedDevices())
    this.isMenuOpen = false
    this.session.setPaused(true)
  }

  save(): void {
    const { tick } = this.session.run
    if (this.scores || tick === this.saved.tick || this.session.isFinished) return
    this.saved = { tick, at: performance.now() }
    saveRun(this)
  }

  /** Resolves when outside bots have seen the end, and the log is written. */
  close(): Promise<void> {
    clearInterval(this.timer)
    this.stopListening()
    this.session.close()
    return this.session.endTwins()
  }

  private follow(): void {
    const { session, plan } = this
    const speed = this.chosenSpeed()
    if (speed < 1 && !session.isPaused) {
      this.marks.slowedTo = Math.max(1, Math.min(this.marks.slowedTo ?? 99, Math.floor(speed * 100)))
    }
    const hurry = session.people.length > 0 ? plan.cabinet.hurry?.(session.run.state, plan.seats) : undefined
    session.speed = speed * (hurry ?? 1)
    if (session.isPaused) this.save()
    // Practice can still be rewound from its last tick.
    if (session.isFinished && !session.canRewind) this.store()
  }

  private chosenSpeed(): number {
    const { cabinet, options, launch } = this.plan
    const pace = cabinet.game.pace(options)
    if (pace === 'turn-based') return 1
    if (launch?.fps) return launch.fps / pace
    return this.session.people.length > 0 ? settings().gameSpeed / 100 : 1
  }

  private store(): void {
    this.scores ??= isStored(this.plan) && this.session.run.isOver ? storeFinishedRun(this) : []
  }

  private watch(): void {
    const { session } = this
    if (performance.now() - this.saved.at >= SAVE_EVERY_MS) this.save()
    const isAtRest = session.isFinished && !session.isBusy && !session.isPaused
    this.lastLookMs = isAtRest ? this.lastLookMs + WATCH_MS * Math.max(1, session.speed) : 0
    if (this.lastLookMs < LAST_LOOK_MS) return
    this.store()
    clearInterval(this.timer)
    this.onEnd()
  }
}
