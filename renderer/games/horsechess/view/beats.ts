/** A stretch of animation. One with no `seconds` is only its `begin`. */
export interface Beat {
  seconds?: number
  begin?(): void
  /** `progress` rises to exactly 1. */
  update?(progress: number): void
}

/** Plays beats one after the other. */
export class Beats {
  private queue: Beat[] = []
  private elapsed = 0
  private hasBegun = false

  get isPlaying(): boolean {
    return this.queue.length > 0
  }

  /** Drops whatever was playing. */
  play(beats: Beat[]): void {
    this.queue = beats
    this.elapsed = 0
    this.hasBegun = false
  }

  advance(seconds: number): void {
    this.elapsed += seconds
    for (let beat = this.queue[0]; beat; beat = this.queue[0]) {
      if (!this.hasBegun) beat.begin?.()
      const length = beat.seconds ?? 0
      this.hasBegun = this.elapsed < length
      beat.update?.(this.hasBegun ? this.elapsed / length : 1)
      if (this.hasBegun) return
      this.elapsed -= length
      this.queue.shift()
    }
  }
}
