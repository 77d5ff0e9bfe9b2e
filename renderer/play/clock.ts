/** After a stall, no more than this is caught up. */
const MAX_BACKLOG_SECONDS = 0.1
const MIN_BACKLOG_TICKS = 2
/** How far a frame's time may be off by rounding alone. */
const JITTER_TICKS = 0.06

/** Turns frames of any length into ticks of a fixed length. */
export class Clock {
  private owedTicks = 0
  private isOnBeat = false
  private hasTicked = false

  advance(seconds: number, ticksPerSecond: number): void {
    const backlog = Math.max(MIN_BACKLOG_TICKS, MAX_BACKLOG_SECONDS * ticksPerSecond)
    const ticks = seconds * ticksPerSecond
    this.owedTicks = Math.min(backlog, this.owedTicks + ticks)
    this.isOnBeat = Math.round(ticks) < backlog && Math.abs(ticks - Math.round(ticks)) < JITTER_TICKS
    this.hasTicked = false
  }

  /**
   * If frames and ticks have the same rate, jitter would give one frame two ticks and the next none, which delays a
   * press. So a second tick that is only just due waits for the next frame.
   */
  get isDue(): boolean {
    return this.owedTicks >= (this.isOnBeat && this.hasTicked ? 1 + JITTER_TICKS : 1)
  }

  tick(): void {
    this.owedTicks--
    this.hasTicked = true
  }

  /** How far the display is into the next tick, from 0 to 1. */
  get alpha(): number {
    return Math.min(1, this.owedTicks)
  }
}
