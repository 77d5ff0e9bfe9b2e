// Opens walls of a labyrinth, so that one who is hunted has a second way out. No wall is ever added.
import { at, maxBy, range } from '#shared/engine/basics.ts'
import { placeOf, type FloorPlan } from './floor-plan.ts'
import type { Lattice } from './lattice.ts'

export const LOOP_AMOUNTS = ['none', 'some', 'many'] as const

export type Loops = (typeof LOOP_AMOUNTS)[number]

/** `some` leaves a few nooks, one cell deep. `corridor` is the most cells in a row with no side exit. */
const LIMITS = {
  some: { mayBeNook: (cell: number) => cell % 4 === 1, corridor: 5 },
  many: { mayBeNook: () => false, corridor: 2 },
}

const NO_CELL = -1

/** The shortest ways from the ring to every cell, and which of their steps lie on no loop. */
class Branches {
  /** Nearest to the ring first. */
  readonly cells: number[]
  private readonly parents: Int32Array
  private readonly depths: Int32Array
  /** Whether the step from a cell to its parent is the only way out. */
  private readonly isBlind: Uint8Array

  constructor(lattice: Lattice, root: number) {
    this.cells = [root]
    this.parents = new Int32Array(lattice.size).fill(NO_CELL)
    this.depths = new Int32Array(lattice.size)
    this.isBlind = new Uint8Array(lattice.size)
    for (const cell of this.cells) {
      for (const next of lattice.exits(cell)) {
        if (next === this.parents[cell]) continue
        if (next === root || this.parents[next] !== NO_CELL) {
          this.addLoop(cell, next)
          continue
        }
        this.parents[next] = cell
        this.depths[next] = at(this.depths, cell) + 1
        this.isBlind[next] = 1
        this.cells.push(next)
      }
    }
  }

  has(cell: number): boolean {
    return cell === this.cells[0] || this.parents[cell] !== NO_CELL
  }

  /** The blind steps on the way from a cell towards the ring, up to where the way from the other joins it. */
  blindSteps(cell: number, other = at(this.cells, 0)): number[] {
    const steps: number[] = []
    let [own, others] = [cell, other]
    while (own !== others) {
      if (at(this.depths, own) < at(this.depths, others)) others = at(this.parents, others)
      else {
        if (this.isBlind[own]) steps.push(own)
        own = at(this.parents, own)
      }
    }
    return steps
  }

  /** How many of a cell's blind steps would come to lie on a loop if it were joined to the other. */
  gain(cell: number, other: number): number {
    return this.blindSteps(cell, other).length
  }

  addLoop(from: number, to: number): void {
    for (const cell of [...this.blindSteps(from, to), ...this.blindSteps(to, from)]) this.isBlind[cell] = 0
  }
}

/** Cuts the house out of the lattice, and opens the ring round it. Gives a cell of the ring. */
function setHouse(plan: FloorPlan, lattice: Lattice): number {
  for (const [from, to] of lattice.links()) {
    const places = [placeOf(plan, lattice, from), placeOf(plan, lattice, to)]
    if (places.includes('house')) lattice.close(from, to)
    else if (!places.includes('outside')) lattice.open(from, to)
  }
  return lattice.cellAt(plan.ring.left, plan.ring.top)
}

function walledOff(lattice: Lattice, branches: Branches, cell: number): number[] {
  return lattice.neighbours(cell).filter((next) => branches.has(next) && !lattice.isOpen(cell, next))
}

/** From the far ends inwards, and each time the wall that does the most good, so that few have to fall. */
function openBlindBranches(lattice: Lattice, branches: Branches, mayBeNook: (cell: number) => boolean): void {
  for (const cell of branches.cells.toReversed()) {
    const deepest = Number(mayBeNook(cell))
    for (;;) {
      const useful = walledOff(lattice, branches, cell).filter((next) => branches.gain(cell, next) > 0)
      if (useful.length === 0 || branches.blindSteps(cell).length <= deepest) break
      const best = maxBy(useful, (next) => branches.gain(cell, next) + branches.gain(next, cell))
      lattice.open(cell, best)
      branches.addLoop(cell, best)
    }
  }
}

function isPlain(lattice: Lattice, cell: number): boolean {
  return lattice.exits(cell).length === 2
}

/** The cells between two junctions, in order; none if the cell is a junction itself. */
function corridorThrough(lattice: Lattice, cell: number): number[] {
  if (!isPlain(lattice, cell)) return []
  const corridor = [cell]
  for (const exit of lattice.exits(cell)) {
    corridor.reverse()
    for (let next: number | undefined = exit; next !== undefined && isPlain(lattice, next);) {
      corridor.push(next)
      next = lattice.exits(next).find((onward) => !corridor.includes(onward))
    }
  }
  return corridor
}

/** Gives a long corridor a side exit, as near to its middle as there is one to be had. */
function openLongCorridors(lattice: Lattice, branches: Branches, longest: number): void {
  for (const cell of branches.cells) {
    for (let corridor; (corridor = corridorThrough(lattice, cell)).length > longest;) {
      const members = corridor
      const doors = range(members.length).flatMap((index) =>
        walledOff(lattice, branches, at(members, index))
          .filter((next) => !members.includes(next))
          .map((next) => ({ index, next })),
      )
      if (doors.length === 0) break
      const { index, next } = maxBy(doors, (door) => Math.min(door.index, members.length - 1 - door.index))
      lattice.open(at(members, index), next)
    }
  }
}

export function openLoops(plan: FloorPlan, lattice: Lattice, loops: Loops): void {
  if (loops === 'none') return
  // The animation of the carving shows only the algorithm's own work, and not these openings.
  lattice.onChange = undefined
  const branches = new Branches(lattice, setHouse(plan, lattice))
  openBlindBranches(lattice, branches, LIMITS[loops].mayBeNook)
  openLongCorridors(lattice, branches, LIMITS[loops].corridor)
}
