import { at } from './basics.ts'
import { NONE } from './game.ts'

/** One seat's actions over time, kept as the ticks at which they change. */
export class Track {
  private readonly ticks: number[] = [-1]
  private readonly actions: string[] = [NONE]

  /** From pairs of numbers: ticks since the last change, and an index into `names`. */
  static unpack(pairs: readonly number[], names: readonly string[]): Track {
    const track = new Track()
    let tick = 0
    for (let index = 0; index < pairs.length; index += 2) {
      tick += at(pairs, index)
      track.record(tick, at(names, at(pairs, index + 1)))
    }
    return track
  }

  /** The reverse of `unpack`. Adds the actions that it meets to `names`. */
  pack(names: string[]): number[] {
    const pairs: number[] = []
    for (let index = 1; index < this.ticks.length; index++) {
      const action = at(this.actions, index)
      if (!names.includes(action)) names.push(action)
      pairs.push(at(this.ticks, index) - Math.max(0, at(this.ticks, index - 1)), names.indexOf(action))
    }
    return pairs
  }

  record(tick: number, action: string): void {
    if (action === this.actions[this.actions.length - 1]) return
    this.ticks.push(tick)
    this.actions.push(action)
  }

  actionAt(tick: number): string {
    return at(this.actions, this.changeAt(tick))
  }

  forgetFrom(tick: number): void {
    this.ticks.length = this.actions.length = this.changeAt(tick - 1) + 1
  }

  private changeAt(tick: number): number {
    let low = 0
    let high = this.ticks.length - 1
    while (low < high) {
      const middle = (low + high + 1) >> 1
      if (at(this.ticks, middle) <= tick) low = middle
      else high = middle - 1
    }
    return low
  }
}
