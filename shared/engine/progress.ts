import { z } from 'zod'
import type { BoardSupplier, Input, Source } from './match-loop.ts'
import type { Run } from './run.ts'
import { MAX_SEATS } from './seat.ts'

/**
 * What has reached a run lately, in order. Bots on another thread or in another process keep a twin of the run,
 * and this is all that has to cross to keep it in step.
 */
export type Progress = Input[]

export const progressSchema: z.ZodType<Progress> = z.array(
  z.union([z.array(z.string().max(100)).max(MAX_SEATS), z.object({ board: z.unknown() })]),
)

/** Hands the progress of a run to the match loop of its twin. */
export class ProgressFeed {
  /** The tick that the leading run has reached. */
  tick: number
  private readonly steps = new Map<number, string[]>()
  private readonly waitingBoards: unknown[] = []

  constructor(readonly twin: Run) {
    this.tick = twin.tick
  }

  readonly source: Source = (seat) => this.steps.get(this.twin.tick)?.[seat]
  readonly boards: BoardSupplier = () => this.waitingBoards.shift()

  add(progress: Progress): void {
    for (const tick of this.steps.keys()) if (tick < this.twin.tick) this.steps.delete(tick)
    for (const input of progress) {
      if (Array.isArray(input)) this.steps.set(this.tick++, input)
      else this.waitingBoards.push(input.board)
    }
  }
}
