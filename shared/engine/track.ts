import { at } from './basics.ts'
import { mix, mixText } from './checksum.ts'
import { NONE } from './game.ts'

/**
 * One seat's actions over time, kept as the ticks at which they change. A mouse changes its action on most
 * ticks, so the changes are kept as they will be packed, and packing is little more than a copy.
 */
export class Track {
  private readonly ticks: number[] = []
  /** For each change: ticks since the last one, and an index into `names`. */
  private readonly pairs: number[] = []
  /** In the order of their first use. */
  private readonly names: string[] = []
  private readonly indexes = new Map<string, number>()
  private latest = NONE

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
    const known = new Map(names.map((name, index) => [name, index]))
    const indexes = this.names.map((name) => known.get(name) ?? names.push(name) - 1)
    const pairs = this.pairs.slice()
    if (indexes.every((index, own) => index === own)) return pairs
    for (let place = 1; place < pairs.length; place += 2) pairs[place] = indexes[pairs[place] ?? 0] ?? 0
    return pairs
  }

  /** Mixes all its actions into a checksum, with no copy of them. */
  mixInto(hash: number): number {
    return this.pairs.reduce(mix, this.names.reduce(mixText, mix(hash, this.pairs.length)))
  }

  record(tick: number, action: string): void {
    if (action === this.latest) return
    this.latest = action
    const index = this.indexes.get(action) ?? this.names.push(action) - 1
    this.indexes.set(action, index)
    this.pairs.push(tick - (this.ticks.at(-1) ?? 0), index)
    this.ticks.push(tick)
  }

  actionAt(tick: number): string {
    return this.actionAfter(this.changesUpTo(tick))
  }

  forgetFrom(tick: number): void {
    this.ticks.length = this.changesUpTo(tick - 1)
    this.pairs.length = 2 * this.ticks.length
    let namesUsed = 0
    for (let place = 1; place < this.pairs.length; place += 2)
      namesUsed = Math.max(namesUsed, (this.pairs[place] ?? 0) + 1)
    for (const name of this.names.splice(namesUsed)) this.indexes.delete(name)
    this.latest = this.actionAfter(this.ticks.length)
  }

  private actionAfter(changes: number): string {
    return changes === 0 ? NONE : at(this.names, at(this.pairs, 2 * changes - 1))
  }

  private changesUpTo(tick: number): number {
    let low = 0
    let high = this.ticks.length
    while (low < high) {
      const middle = (low + high) >> 1
      if (at(this.ticks, middle) <= tick) low = middle + 1
      else high = middle
    }
    return low
  }
}
