// Games on fresh seeds, as many as it takes: few for a figure that is far from its target, many for a near one.
import { sum } from '#shared/engine/basics.ts'
import { freshSeed } from './measure.ts'

/** A figure is settled once it is so many standard errors from its limit, on either side. */
const CLEAR_ERRORS = 2.5

/** A sample starts with the least, and grows by as many at a time. */
export type Counts = readonly [least: number, most: number]

/** What is made of one game. An undefined leaves it out. */
type Measure<Result> = (result: Result) => number | undefined

/** A measure's mean over a sample, which follows the sample as it grows. */
export interface Mean {
  readonly value: number
  /** The square of the value's standard error. */
  readonly variance: number
  readonly sample: { grow(): void; readonly isFull: boolean }
}

export class Sample<Result> {
  readonly results: Result[] = []

  constructor(
    private readonly counts: Counts,
    private readonly play: (seed: number) => Result,
  ) {
    this.grow()
  }

  get isFull(): boolean {
    return this.results.length >= this.counts[1]
  }

  grow(): void {
    for (let count = 0; count < this.counts[0] && !this.isFull; count++)
      this.results.push(this.play(freshSeed()))
  }

  mean(measure: Measure<Result>): Mean {
    const values = () => this.results.flatMap((result) => measure(result) ?? [])
    return {
      sample: this,
      get value() {
        return sum(values()) / values().length
      },
      get variance() {
        const [all, mean] = [values(), this.value]
        return sum(all.map((value) => (value - mean) ** 2)) / (all.length - 1) / all.length
      },
    }
  }
}

export type Term = [weight: number, mean: Mean]

/** Plays on until a weighted sum of means is clear of a limit, or their samples are full. */
export function settle(limit: number, ...terms: Term[]): void {
  for (;;) {
    const gap = sum(terms.map(([weight, { value }]) => weight * value)) - limit
    const error = Math.sqrt(sum(terms.map(([weight, { variance }]) => weight ** 2 * variance)))
    const growing = terms.map(([, { sample }]) => sample).filter(({ isFull }) => !isFull)
    if (Math.abs(gap) > CLEAR_ERRORS * error || growing.length === 0) return
    for (const sample of growing) sample.grow()
  }
}

export const percent = (holds: boolean): number => (holds ? 100 : 0)

/** The games of which something holds, in percent. */
export function rate(counts: Counts, holds: (seed: number) => boolean): Mean {
  return new Sample(counts, holds).mean(percent)
}

/** The value of a mean, once it is settled against each limit. */
export function against(mean: Mean, ...limits: number[]): number {
  for (const limit of limits) settle(limit, [1, mean])
  return mean.value
}
