import type { Cabinet } from '#renderer/cabinet.ts'
import type { SeatInputs } from '#renderer/input/seat-inputs.ts'
import type { Purpose } from '#renderer/stage/view.ts'
import { MatchLoop, type BoardSupplier, type MatchListener } from '#shared/engine/match-loop.ts'
import type { Run } from '#shared/engine/run.ts'
import type { Timeline } from '#shared/engine/timeline.ts'
import type { Controller } from './controller.ts'
import type { People } from './people.ts'
import { Session } from './session.ts'

const REWOUND_TICKS_PER_TICK = 2
/** A bot that takes longer over an answer is shown as awaited. */
const SLOW_ANSWER_SECONDS = 1

export interface LiveSetup {
  purpose: Purpose
  people: People
  /** For the seats that people don't play, and whoever else follows the run. */
  others: readonly Controller[]
  boards: BoardSupplier
  /** With one, the run can be rewound. */
  timeline?: Timeline
  maxTicks?: number
  listeners?: readonly MatchListener[]
}

/** A run that people and bots are playing now. It steps the match loop at the game's pace. */
export class LiveSession extends Session {
  readonly loop: MatchLoop
  isRewinding = false
  /** The seats of bots that hold the run up. */
  awaitedSeats: number[] = []
  /** Rises whenever the recording changes. */
  revision = 0
  private readonly controllers: Controller[]
  private waitingSince: number | undefined

  constructor(
    cabinet: Cabinet,
    run: Run,
    private readonly setup: LiveSetup,
  ) {
    super(cabinet, run, setup.purpose)
    const { people, others, boards, maxTicks, listeners = [] } = setup
    this.controllers = [people, ...others]
    this.loop = new MatchLoop(run, {
      sources: run.setup.seats.map((_, seat) => (others.find((other) => other.plays(seat)) ?? people).source),
      listeners: [...this.controllers, ...listeners, { onTick: (events) => this.onTick(events) }],
      boards,
      maxTicks,
    })
  }

  /** The seats of the people at this computer. */
  get people(): readonly number[] {
    return this.setup.people.seats
  }

  get inputs(): SeatInputs {
    return this.setup.people.inputs
  }

  get isFinished(): boolean {
    return this.loop.isFinished
  }

  get canRewind(): boolean {
    return this.setup.timeline !== undefined
  }

  submit(seat: number, action: string): void {
    this.setup.people.submit(seat, action)
    if (this.isTurnBased) this.wake()
  }

  /** Goes on, now that a board or an answer has come. */
  wake(): void {
    if (this.isClosed) return
    this.guard(() => {
      if (!this.isReady && this.loop.supplyBoard()) this.notify()
      this.takeDueSteps()
    })
  }

  /** In a turn-based game each press is an undo. In the others time runs backwards while it is held. */
  setRewinding(isHeld: boolean): void {
    const { timeline } = this.setup
    if (!timeline) return
    if (!this.isTurnBased) this.isRewinding = isHeld
    else if (isHeld && this.isMoving) this.guard(() => this.rewindTo(timeline.lastDecision(this.people)))
    this.notify()
  }

  override rumble(seat: number, strength: number, seconds: number): void {
    this.setup.people.rumble(seat, strength, seconds)
  }

  /** Closes it. Resolves when outside bots have seen the last scene, and the log is written. */
  async end(): Promise<void> {
    this.close()
    await Promise.all(this.controllers.map(async (controller) => controller.end?.()))
  }

  protected tryStep(): boolean {
    if (!this.isReady) return false
    if (this.isRewinding) {
      this.rewindTo(this.run.tick - REWOUND_TICKS_PER_TICK)
      return true
    }
    if (this.isFinished) return false
    this.prepare()
    const hasStepped = this.loop.step()
    this.watchAwaited(hasStepped)
    if (hasStepped) this.revision++
    if (this.isFinished) this.notify()
    return hasStepped
  }

  private prepare(): void {
    for (const controller of this.controllers) controller.prepare?.()
  }

  private onTick(events: readonly unknown[]): void {
    this.setup.timeline?.note()
    this.showStep(events)
    // Asked now, the bots think while this step is drawn.
    if (!this.isFinished) this.prepare()
  }

  private watchAwaited(hasStepped: boolean): void {
    this.waitingSince = hasStepped ? undefined : (this.waitingSince ?? this.secondsShown)
    const isSlow = this.secondsShown - (this.waitingSince ?? Infinity) >= SLOW_ANSWER_SECONDS
    const isAwaited = (seat: number): boolean =>
      this.loop.answers[seat] === undefined && !this.people.includes(seat)
    const awaited = isSlow ? this.run.standing.toAct.filter(isAwaited) : []
    if (awaited.length === this.awaitedSeats.length) return
    this.awaitedSeats = awaited
    this.notify()
  }

  private rewindTo(tick: number | undefined): void {
    if (tick === undefined) return
    this.setup.timeline?.rewindTo(tick)
    this.revision++
    this.loop.forgetAnswers()
    for (const controller of this.controllers) controller.forget()
    this.watchAwaited(true)
    this.showJump()
  }
}
