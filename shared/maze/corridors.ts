import type { Lattice } from './lattice.ts'

// Between two junctions, in cells.
const LONGEST_STRETCH = 3
const LONGEST_STRAIGHT_STRETCH = 1

/** Whether a corridor does nothing but turn in this cell. */
function isBend(lattice: Lattice, cell: number): boolean {
  const [first, second, third] = lattice.exits(cell)
  return first !== undefined && second !== undefined && third === undefined && first + second !== 2 * cell
}

export function countBends(lattice: Lattice): number {
  let bends = 0
  for (let cell = 0; cell < lattice.size; cell++) if (isBend(lattice, cell)) bends++
  return bends
}

/** Whether a cell lies on so long a way without a side exit that two pursuers would easily close it. */
export function isTrap(lattice: Lattice, cell: number): boolean {
  const reached = [cell]
  let length = 0
  let hasBend = false
  for (const member of reached) {
    const exits = lattice.exits(member)
    if (exits.length !== 2) continue
    if (++length > LONGEST_STRETCH) return true
    hasBend ||= isBend(lattice, member)
    for (const exit of exits) if (!reached.includes(exit)) reached.push(exit)
  }
  return !hasBend && length > LONGEST_STRAIGHT_STRETCH
}
