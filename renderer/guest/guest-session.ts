import type { Cabinet } from '#renderer/cabinet.ts'
import { Session } from '#renderer/play/session.ts'
import type { Purpose, View } from '#renderer/stage/view.ts'
import { clamp, lerp } from '#shared/engine/basics.ts'
import { guestDevice, isPerson, type Seat } from '#shared/engine/seat.ts'
import { Follower, runAt } from '#shared/party/follower.ts'
import type { Snapshot, Steps } from '#shared/party/protocol.ts'

/** The cushion: how long a step waits, on average, before it is shown. It hides this much network jitter. */
const CUSHION_SECONDS = 0.025
/** The cushion is judged over about this long, and an error in it is made up in twice that. */
const SETTLE_SECONDS = 0.25
const SLOWEST = 0.75
/** Further behind than this, the run skips to the present. */
const MAX_BEHIND = { seconds: 0.6, turns: 10 }
const UNSEEN_PANEL_MS = 100

/** As this page sees them: its own seat is the local one, and every other person plays elsewhere. */
export function seatsSeenBy(device: string, seats: readonly Seat[]): Seat[] {
  return seats.map((seat) =>
    isPerson(seat) ? { ...seat, device: seat.device === device ? undefined : guestDevice(seat.name) } : seat,
  )
}

export interface GuestSetup {
  device: string
  purpose: Purpose
  onDrift(this: void): void
}

/** A party's run on a guest's screen. It plays the steps that arrive at an even pace, a tick or two behind. */
export class GuestSession extends Session {
  private static count = 0
  readonly id = ++GuestSession.count
  /** Undefined for a watcher. */
  readonly seat: number | undefined
  readonly follower: Follower
  private partySpeed = 1
  private cushion = CUSHION_SECONDS
  private isOnStage = false
  private isSkipping = false
  private notifiedAt = 0

  constructor(cabinet: Cabinet, snapshot: Snapshot, { device, purpose, onDrift }: GuestSetup) {
    const { seats } = snapshot.setup
    const setup = { ...snapshot.setup, seats: seatsSeenBy(device, seats) }
    const seat = [...seats.keys()].find((index) => seats[index]?.device === device)
    super(cabinet, runAt(cabinet.game, { ...snapshot, setup }), purpose, seat)
    this.seat = seat
    this.follower = new Follower(this.run, {
      onTick: (events) => this.isSkipping || this.showStep(events),
      onDrift,
    })
  }

  /** A keyframe may come while the rules await a board, and there is nothing to draw until that has come too. */
  override get hasStarted(): boolean {
    return this.isReady || this.isOnStage
  }

  add(steps: Steps): void {
    const wasReady = this.isReady
    this.guard(() => {
      this.follower.add(steps)
      if (!this.isOnStage || this.isFarBehind()) this.skipAhead()
    })
    const isPanelDue = !this.isOnStage && performance.now() - this.notifiedAt >= UNSEEN_PANEL_MS
    if (!isPanelDue && wasReady === this.isReady) return
    this.notifiedAt = performance.now()
    this.notify()
  }

  jumpTo(snapshot: Snapshot): void {
    this.guard(() => {
      this.follower.jumpTo(snapshot)
      this.showJump()
    })
    this.notify()
  }

  /** Takes on the party's speed, and stands still where the party's run does. */
  keepTime(speed: number, isPaused: boolean): void {
    this.partySpeed = speed
    if (isPaused && !this.isTurnBased) this.guard(() => this.takeAllSteps())
    this.setPaused(isPaused)
  }

  override attach(view: View, clearEffects: () => void): void {
    this.isOnStage = true
    super.attach(view, clearEffects)
  }

  override detach(): void {
    this.isOnStage = false
    super.detach()
  }

  override advance(frameSeconds: number): number {
    this.speed = this.partySpeed * this.catchUpFactor(frameSeconds)
    return super.advance(frameSeconds)
  }

  override rumble(seat: number, _strength: number, seconds: number): void {
    if (seat === this.seat && 'vibrate' in navigator && navigator.userActivation.hasBeenActive)
      navigator.vibrate(Math.round(seconds * 1000))
  }

  protected tryStep(): boolean {
    return this.follower.step()
  }

  private catchUpFactor(frameSeconds: number): number {
    const { backlog } = this.follower
    if (this.pace === 'turn-based') return 1 + backlog
    // With no cushion at all, the next step would be half a tick away on average.
    const ahead = (backlog + 0.5 - this.clock.alpha) / (this.pace * this.partySpeed) - frameSeconds
    this.cushion = lerp(this.cushion, ahead, Math.min(1, frameSeconds / SETTLE_SECONDS))
    return clamp(1 + (this.cushion - CUSHION_SECONDS) / (2 * SETTLE_SECONDS), SLOWEST, 2)
  }

  private isFarBehind(): boolean {
    const most =
      this.pace === 'turn-based' ? MAX_BEHIND.turns : MAX_BEHIND.seconds * this.pace * this.partySpeed
    return this.follower.backlog > most
  }

  private takeAllSteps(): void {
    while (this.follower.step());
  }

  private skipAhead(): void {
    this.isSkipping = true
    this.takeAllSteps()
    this.isSkipping = false
    if (!this.isOnStage) return
    this.showJump()
    this.notify()
  }
}
