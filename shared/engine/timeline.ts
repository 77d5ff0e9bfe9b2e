import { at, clamp } from './basics.ts'
import { NONE } from './game.ts'
import type { Keyframe, Run } from './run.ts'

const FIRST_INTERVAL_TICKS = 120
const MAX_KEYFRAMES = 400

/** Moves a run to any recorded tick, by playing on from the nearest keyframe before it. */
export class Timeline {
  private interval = FIRST_INTERVAL_TICKS

  /** Without keyframes, the run must be at its start. */
  constructor(
    private readonly run: Run,
    public keyframes: Keyframe[] = [run.keyframe()],
  ) {}

  /** Call after each step. The longer the run, the further apart its keyframes, so their number is bounded. */
  note(): void {
    if (this.run.tick < at(this.keyframes, this.keyframes.length - 1).tick + this.interval) return
    this.keyframes.push(this.run.keyframe())
    if (this.keyframes.length <= MAX_KEYFRAMES) return
    this.keyframes = this.keyframes.filter((_, index) => index % 2 === 0)
    this.interval *= 2
  }

  seek(wanted: number): void {
    const tick = clamp(wanted, 0, this.run.length)
    const keyframe = this.keyframes.findLast((candidate) => candidate.tick <= tick) ?? at(this.keyframes, 0)
    if (tick < this.run.tick || keyframe.tick > this.run.tick) this.run.restore(keyframe)
    this.run.playBackTo(tick)
  }

  /** Goes back, and forgets what came after. */
  rewindTo(tick: number): void {
    this.seek(tick)
    this.run.forgetFuture()
    this.keyframes = this.keyframes.filter((keyframe) => keyframe.tick <= this.run.tick)
  }

  /** The latest tick at which one of the seats chose between several commands, if there is one. */
  lastDecision(seats: readonly number[]): number | undefined {
    const { run } = this
    const now = run.tick
    const hadChoice = (seat: number): boolean =>
      run.standing.toAct.includes(seat) && run.commands(seat).filter((command) => command !== NONE).length > 1
    let tick = now - 1
    for (; tick >= 0; tick--) {
      const actors = seats.filter((seat) => run.actionsAt(tick)[seat] !== NONE)
      if (actors.length === 0) continue
      this.seek(tick)
      if (actors.some(hadChoice)) break
    }
    this.seek(now)
    return tick < 0 ? undefined : tick
  }
}
