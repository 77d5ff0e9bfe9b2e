import type { Input, Source } from '#shared/engine/match-loop.ts'

/** Answers for some seats of a live run: the people at this computer, or bots that live elsewhere. */
export interface Controller {
  plays(seat: number): boolean
  readonly source: Source
  onInput(input: Input): void
  /** The next step may be asked for soon. */
  prepare?(): void
  /** The run went back in time. */
  forget(): void
  /** The run is closed. */
  end?(): Promise<void>
}

/** Lets a source that answered "not yet" tell its session that it is ready, or has failed. */
export interface Wakeup {
  onReady(): void
  onFailure(error: unknown): void
}
