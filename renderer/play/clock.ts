/** After a stall, no more than this is caught up. */
const MAX_BACKLOG_SECONDS = 0.1
const MIN_BACKLOG_TICKS = 2

/** Turns frames of any length into ticks of a fixed length. */
export class Clock {
  private owedTicks = 0

  advance(seconds: number, ticksPerSecond: number): void {
    const backlog = Math.max(MIN_BACKLOG_TICKS, MAX_BACKLOG_SECONDS * ticksPerSecond)
    this.owedTicks = Math.min(backlog, this.owedTicks + seconds * ticksPerSecond)
  }

  get isDue(): boolean {
    return this.owedTicks >= 1
  }

  tick(): void {
    this.owedTicks--
  }

  /** How far the display is into the next tick, from 0 to 1. */
  get alpha(): number {
    return Math.min(1, this.owedTicks)
  }
}
