import { silence } from '#renderer/audio/synth.ts'
import { cardFor } from '#renderer/cabinet.ts'
import { connectedDevices } from '#renderer/input/devices.ts'
import { currentParty, onPartyChange } from '#renderer/state/party.ts'
import { speedAt } from '#renderer/state/players.ts'
import { settings } from '#renderer/state/settings.ts'
import { toast } from '#renderer/state/toasts.ts'
import { startFeats, type FeatProgress } from '#shared/engine/feats.ts'
import { Run, type Keyframe } from '#shared/engine/run.ts'
import { Timeline } from '#shared/engine/timeline.ts'
import type { PlayMessage } from '#shared/party/protocol.ts'
import { hostLink, workerLink } from './bot-links.ts'
import { Guests } from './guests.ts'
import { Keeper } from './keeper.ts'
import type { LiveSession } from './live-session.ts'
import { openSession, wakeupOf } from './open-session.ts'
import type { Plan } from './plan.ts'
import { RemoteBots, type BotLink } from './remote-bots.ts'
import { Stops, type Standstill } from './standstill.ts'
import { t } from './texts.ts'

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

/** A run from Play to its results. It stops and starts the session, sets its speed, and says when it is over. */
export class Play {
  readonly session: LiveSession
  readonly guests: Guests
  readonly keeper: Keeper
  /** Called when the end has been seen. */
  onEnd: () => void = () => {}
  private readonly stops: Stops
  private keepsBots = false
  private lastLookMs = 0
  private timer: ReturnType<typeof setInterval> | undefined
  private hasEnded = false
  private readonly subscriptions: (() => void)[]

  constructor(
    readonly plan: Plan,
    { resumed, after }: PlaySetup,
  ) {
    const run = resumed?.run ?? new Run(plan.cabinet.game, plan)
    this.guests = new Guests(run, cardFor(plan.cabinet, run.mode).play(run.setup.options).controls)
    this.guests.follow(currentParty()?.guests ?? [])
    this.session = openSession(plan.cabinet, run, {
      guests: this.guests,
      purpose: plan.purpose,
      timeline: plan.purpose === 'practice' ? new Timeline(run, resumed?.keyframes) : undefined,
      hostLink: this.linkToHost(after),
      maxTicks: plan.maxTicks,
      listeners: [{ onTick: (events) => this.keeper.onTick(events) }],
    })
    this.session.secondsShown = resumed?.seconds ?? 0
    this.stops = new Stops(this.session, this.guests)
    this.keeper = new Keeper(plan, this.session, {
      runId: resumed?.runId ?? crypto.randomUUID(),
      feats: resumed?.feats ?? startFeats(run),
      hasSave: resumed !== undefined,
    })
    this.subscriptions = [
      this.session.subscribe(() => this.follow()),
      onPartyChange((party) => {
        this.guests.follow(party?.guests ?? [])
        this.followStops()
      }),
    ]
    this.follow()
    this.session.onInterruption = () => this.pause()
    if (this.session.inputs.lostSeats.size > 0) this.pause()
    else if (resumed || run.mode.lane) this.resume()
  }

  /** Why the run stands still. Undefined while it moves. */
  get standstill(): Standstill | undefined {
    return this.stops.standstill
  }

  /** Opens the pause menu. */
  pause(): void {
    // There is nothing left to pause, and Restart or Leave would skip the results.
    if (this.keeper.hasResult) return this.end()
    this.stops.isMenuOpen = true
    this.session.inputs.releaseAll()
    this.session.setRewinding(false)
    this.followStops()
  }

  /** Closes the pause menu, and ends a guest's pause. The run then counts in. */
  resume(): void {
    this.session.inputs.follow(connectedDevices())
    this.guests.resume()
    this.stops.isMenuOpen = false
    this.session.setPaused(true)
  }

  /** At the end of the count-in. Taps that were made while the run stood still don't count. */
  go(): void {
    this.session.inputs.forgetPresses()
    this.guests.forgetPresses()
    this.session.setPaused(false)
  }

  setHidden(isHidden: boolean): void {
    this.stops.isHidden = isHidden
    this.followStops()
  }

  hear(device: string, message: PlayMessage): void {
    // A move made during a standstill is dropped, or it would be played unexpectedly on resuming.
    if (message.type === 'move' && this.standstill) return
    this.session.guard(() => this.guests.hear(device, message))
    if (message.type === 'pause' || message.type === 'resume') this.followStops()
    else if (message.type === 'move' && this.session.isTurnBased) this.session.wake()
  }

  /** Goes on without the guests who are away. */
  seatBots(): void {
    const { session, guests } = this
    const { marks } = this.keeper
    const wakeup = wakeupOf(() => session)
    guests.seatBots((seat) => new RemoteBots(session.run, workerLink(seat), wakeup))
    marks.helpedSeats = [...new Set([...(marks.helpedSeats ?? []), ...guests.botSeats])]
    // Drops the guest's answer for this step: the bot's twin plays the bot's answer, and the two runs must agree.
    session.loop.forgetAnswers()
    this.followStops()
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

  /** Stops the session if it must stand still, and tells the screens either way. */
  private followStops(): void {
    const isStill = this.standstill !== undefined
    if (isStill && this.standstill?.cause !== 'count-in') silence()
    this.session.setPaused(isStill)
  }

  private follow(): void {
    const { session, plan, keeper } = this
    if (this.standstill && !session.isPaused) return session.setPaused(true)
    const speed = this.chosenSpeed()
    if (speed < 1 && !session.isPaused)
      keeper.marks.slowedTo = Math.max(1, Math.min(keeper.marks.slowedTo ?? 99, Math.floor(speed * 100)))
    const hurry = session.people.length > 0 ? session.parts.hurry?.(session.run.state, plan.seats) : undefined
    session.speed = speed * (hurry ?? 1)
    if (session.isPaused) keeper.save()
    this.followTimer()
    keeper.noteReached()
    // Practice can still be rewound from its last tick.
    if (session.isFinished && !session.canRewind) keeper.finish()
  }

  private chosenSpeed(): number {
    const { ticksPerSecond } = this.plan
    const { pace } = this.session.run
    if (pace === 'turn-based') return 1
    if (ticksPerSecond) return ticksPerSecond / pace
    return speedAt(this.plan.seats) / 100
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
    this.keeper.saveNowAndThen()
    const isAtRest = session.isFinished && !session.isBusy
    this.lastLookMs = isAtRest ? this.lastLookMs + WATCH_MS * Math.max(1, session.effectiveSpeed) : 0
    if (this.lastLookMs >= LAST_LOOK_MS) this.end()
  }

  private end(): void {
    this.keeper.finish()
    this.hasEnded = true
    this.followTimer()
    this.onEnd()
  }
}
