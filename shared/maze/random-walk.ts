import { randomInt, type Random } from '#shared/engine/random.ts'
import type { Lattice } from './lattice.ts'

// A step needs two random bits, and a walk can take a few hundred thousand steps.
const STEPS_PER_DRAW = 15

/** Makes a function that steps from a cell to one of its neighbours, each as likely as the others. */
export function randomWalk(lattice: Lattice, random: Random): (cell: number) => number {
  const { columns, size } = lattice
  let bits = 0
  let stepsLeft = 0

  function rollDirection(): number {
    if (stepsLeft === 0) {
      bits = randomInt(random, 0, 4 ** STEPS_PER_DRAW - 1)
      stepsLeft = STEPS_PER_DRAW
    }
    return (bits >> (2 * --stepsLeft)) & 3
  }

  return (cell) => {
    for (;;) {
      const direction = rollDirection()
      if (direction === 0 && cell >= columns) return cell - columns
      if (direction === 1 && cell % columns > 0) return cell - 1
      if (direction === 2 && cell + columns < size) return cell + columns
      if (direction === 3 && cell % columns < columns - 1) return cell + 1
    }
  }
}
