/** Less is the jitter of a worn sensor. */
const LEAST_MOVE = 0.1

/** Pedals, throttles and broken sticks rest at an end, where they would seem to be pushed for ever. */
export class RestingAxes {
  private readonly lastMoves: { value: number; at: number }[] = []

  note(axes: readonly number[], now: number): void {
    for (const [axis, value] of axes.entries()) {
      const last = this.lastMoves[axis]
      // Where an axis is first seen is taken for its rest.
      if (!last) this.lastMoves[axis] = { value, at: -Infinity }
      else if (Math.abs(value - last.value) > LEAST_MOVE) this.lastMoves[axis] = { value, at: now }
    }
  }

  /** The axes, with a gap for each that has not moved since that time. */
  movedSince(axes: readonly number[], time: number): (number | undefined)[] {
    return axes.map((value, axis) => ((this.lastMoves[axis]?.at ?? -Infinity) > time ? value : undefined))
  }
}
