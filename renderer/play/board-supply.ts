import type { BoardSupplier } from '#shared/engine/match-loop.ts'
import type { Run } from '#shared/engine/run.ts'
import type { Wakeup } from './controller.ts'
import { boardWorker } from './workers.ts'

/** Has a run's boards made in a worker: the one it awaits, and the next while that is played. */
export class BoardSupply {
  private readonly made = new Map<number, unknown>()
  private readonly ordered = new Set<number>()

  constructor(
    private readonly run: Run,
    private readonly wakeup: Wakeup,
  ) {
    const { level } = run.standing
    if (run.awaitedLevel === undefined && level !== undefined) this.order(level + 1)
  }

  readonly take: BoardSupplier = (level) => {
    this.order(level)
    for (const next of this.run.mode.boards?.after?.(level) ?? [level + 1]) this.order(next)
    const board = this.made.get(level)
    if (this.made.delete(level)) this.ordered.delete(level)
    return board
  }

  private order(level: number): void {
    if (!this.run.mode.boards || this.ordered.has(level)) return
    this.ordered.add(level)
    const { options, seed } = this.run.setup
    boardWorker.jobs.makeBoard(this.run.game.id, options, seed, level).then(
      (board) => {
        this.made.set(level, board)
        this.wakeup.onReady()
      },
      (error: unknown) => {
        this.ordered.delete(level)
        // A level that was only ordered ahead may not exist.
        if (level === this.run.awaitedLevel) this.wakeup.onFailure(error)
      },
    )
  }
}
