import type { Cabinet } from '#renderer/cabinet.ts'
import type { Standing } from '#shared/engine/game.ts'
import { Run } from '#shared/engine/run.ts'
import { Timeline } from '#shared/engine/timeline.ts'
import type { CheckedRecording } from './play-through.ts'
import { Session } from './session.ts'

/** A recording being watched. */
export class ReplaySession extends Session {
  /** What the recording plays to, whatever anybody claims. */
  readonly outcome: Standing
  private readonly timeline: Timeline

  constructor(cabinet: Cabinet, { recording, keyframes }: CheckedRecording) {
    super(cabinet, Run.from(cabinet.game, recording), 'replay')
    this.timeline = new Timeline(this.run, keyframes)
    this.outcome = this.run.mode.standing(keyframes.at(-1)?.state)
  }

  get isAtEnd(): boolean {
    return this.run.tick >= this.run.length
  }

  /** Undefined in a turn-based game, which counts moves. */
  secondsAt(tick: number): number | undefined {
    return this.pace === 'turn-based' ? undefined : tick / this.pace
  }

  seek(tick: number): void {
    this.guard(() => {
      this.timeline.seek(tick)
      this.showJump()
    })
    this.notify()
  }

  /** Pauses, and goes so many ticks on or back. */
  stepBy(ticks: number): void {
    this.setPaused(true)
    this.seek(this.run.tick + ticks)
  }

  setSpeed(speed: number): void {
    this.speed = speed
    this.notify()
  }

  protected tryStep(): boolean {
    if (this.isAtEnd) return false
    const events: unknown[] = []
    this.run.playBack((event) => events.push(event))
    if (this.isReady) this.showStep(events)
    return true
  }
}
