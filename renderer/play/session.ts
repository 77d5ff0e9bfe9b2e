import { cardFor, type Cabinet, type PlayParts } from '#renderer/cabinet.ts'
import type { Purpose, View } from '#renderer/stage/view.ts'
import type { Run } from '#shared/engine/run.ts'
import { Clock } from './clock.ts'

/** The panels beside a game need not follow every tick. */
const PANEL_SECONDS = 0.1

/** Steps a run at the game's pace, and hands each step to a view. A subclass says where the steps come from. */
export abstract class Session {
  isPaused = false
  /** 1 is the game's own pace. */
  speed = 1
  /** In place of `speed`, for the console and the tests. */
  forcedSpeed: number | undefined
  /** With none, it is drawn as often as the display allows. */
  framesPerSecond: number | undefined
  /** Called once, if the rules, the view or a bot throws. */
  onFailure: (error: unknown) => void = () => {}
  /** Called when the picture is lost. */
  onInterruption: () => void = () => {}
  /** Rises whenever there is something new for the panels. */
  version = 0
  /** On the player's clock, pauses left out. */
  secondsShown = 0
  readonly parts: PlayParts
  readonly uiStore: unknown
  protected readonly clock = new Clock()
  protected readonly pace: number | 'turn-based'
  protected isClosed = false
  private stage: { view: View; clearEffects(): void } | undefined
  private readonly listeners = new Set<() => void>()
  private notified = { tick: -1, isBusy: false, secondsAgo: 0 }

  constructor(
    readonly cabinet: Cabinet,
    readonly run: Run,
    readonly purpose: Purpose,
    ownSeat?: number,
  ) {
    this.pace = run.pace
    this.parts = cardFor(cabinet, run.mode).play(run.setup.options, ownSeat)
    this.uiStore = this.parts.createUiStore?.()
  }

  /** Takes a step if all that it needs is there. */
  protected abstract tryStep(): boolean

  get effectiveSpeed(): number {
    return this.forcedSpeed ?? this.speed
  }

  get isTurnBased(): boolean {
    return this.pace === 'turn-based'
  }

  /** False while the rules wait for a board. Views never see such a state. */
  get isReady(): boolean {
    return this.run.awaitedLevel === undefined
  }

  get hasStarted(): boolean {
    return this.isReady || this.run.tick > 0
  }

  get isMoving(): boolean {
    return !this.isPaused && !this.isClosed
  }

  get isBusy(): boolean {
    return this.stage?.view.isBusy?.() ?? false
  }

  /** The run's length in game time, as its replay shows it. A turn-based game has only the player's clock. */
  get secondsPlayed(): number {
    return this.pace === 'turn-based' ? this.secondsShown : this.run.tick / this.pace
  }

  /** How far the display is between the last tick and the next. */
  get alpha(): number {
    return this.isTurnBased ? 1 : this.clock.alpha
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  attach(view: View, clearEffects: () => void): void {
    this.stage = { view, clearEffects }
    this.showJump()
  }

  detach(): void {
    this.stage = undefined
  }

  /** One frame. Returns the game time that passed in it. */
  advance(frameSeconds: number): number {
    if (!this.isMoving) return 0
    if (this.pace !== 'turn-based') this.clock.advance(frameSeconds, this.pace * this.effectiveSpeed)
    this.takeDueSteps()
    this.secondsShown += frameSeconds
    this.notified.secondsAgo += frameSeconds
    const isPanelDue = this.isTurnBased || this.notified.secondsAgo >= PANEL_SECONDS
    if (isPanelDue && (this.notified.tick !== this.run.tick || this.notified.isBusy !== this.isBusy))
      this.notify()
    return frameSeconds * this.effectiveSpeed
  }

  setPaused(isPaused: boolean): void {
    this.isPaused = isPaused
    this.notify()
  }

  rumble(_seat: number, _strength: number, _seconds: number): void {}

  /** Runs game code. If it throws, the session ends and the arcade goes on. */
  guard<Result>(work: () => Result): Result | undefined {
    try {
      return work()
    } catch (error) {
      this.fail(error)
      return undefined
    }
  }

  fail(error: unknown): void {
    if (this.isClosed) return
    this.close()
    this.onFailure(error)
  }

  close(): void {
    this.isClosed = true
  }

  protected takeDueSteps(): void {
    if (!this.stage) return
    if (this.isTurnBased) {
      if (this.isMoving && !this.isBusy && this.tryStep()) this.notify()
      return
    }
    while (this.isMoving && this.clock.isDue && this.tryStep()) this.clock.tick()
  }

  protected showStep(events: readonly unknown[]): void {
    this.stage?.view.tick(this.run.state, events)
  }

  protected showJump(): void {
    if (!this.isReady) return
    this.stage?.clearEffects()
    this.stage?.view.show(this.run.state)
  }

  protected notify(): void {
    this.notified = { tick: this.run.tick, isBusy: this.isBusy, secondsAgo: 0 }
    this.version++
    for (const listener of this.listeners) listener()
  }
}
