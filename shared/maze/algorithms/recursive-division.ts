import { randomInt, type Random } from '#shared/engine/random.ts'
import type { Lattice, Link } from '../lattice.ts'

/**
 * Split a chamber by one wall across and one down, open three of the four arms, and repeat in the four parts.
 * The first walls cross the whole maze, which gives it long straight lines and a look of rooms within rooms.
 */
export function recursiveDivision(lattice: Lattice, random: Random): void {
  const leftOf = (x: number, y: number): Link => [lattice.cellAt(x - 1, y), lattice.cellAt(x, y)]
  const above = (x: number, y: number): Link => [lattice.cellAt(x, y - 1), lattice.cellAt(x, y)]

  /** The chamber includes its left column and top row, but not `right` and `bottom`. */
  function divide(left: number, top: number, right: number, bottom: number): void {
    if (right - left < 2 || bottom - top < 2) return
    const column = randomInt(random, left + 1, right - 1)
    const row = randomInt(random, top + 1, bottom - 1)

    for (let x = left; x < right; x++) lattice.close(...above(x, row))
    for (let y = top; y < bottom; y++) lattice.close(...leftOf(column, y))

    // A gap in the fourth arm too would make a loop.
    const gaps = [
      above(randomInt(random, left, column - 1), row),
      above(randomInt(random, column, right - 1), row),
      leftOf(column, randomInt(random, top, row - 1)),
      leftOf(column, randomInt(random, row, bottom - 1)),
    ]
    for (const gap of gaps.toSpliced(randomInt(random, 0, 3), 1)) lattice.open(...gap)

    divide(left, top, column, row)
    divide(column, top, right, row)
    divide(left, row, column, bottom)
    divide(column, row, right, bottom)
  }

  lattice.removeAllWalls()
  divide(0, 0, lattice.columns, lattice.rows)
}
