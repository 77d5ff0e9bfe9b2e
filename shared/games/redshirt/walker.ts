import { OPPOSITE, type Direction } from '#shared/grid/direction.ts'
import type { TileMap } from '#shared/grid/tile-map.ts'

/** Anyone who moves cell by cell. A step, once begun, is finished, unless a door shuts across it. */
export interface Walker {
  /** Changes halfway through a step, so that a touch happens when it looks as if it should. */
  cell: number
  heading: Direction
  /** Ticks into the step; 0 at the centre of a cell. */
  progress: number
  /** Ticks that this step takes. */
  pace: number
}

export function beginStep(walker: Walker, heading: Direction, pace: number): void {
  walker.heading = heading
  walker.pace = pace
}

function crossingTick({ pace }: Walker): number {
  return Math.ceil(pace / 2)
}

/** One tick of the step. */
export function advance(map: TileMap, walker: Walker): void {
  if (++walker.progress === crossingTick(walker)) walker.cell = map.neighbour(walker.cell, walker.heading)
  if (walker.progress === walker.pace) walker.progress = 0
}

/** Whether it has begun a step, and is still in the cell that it began in. */
export function isLeaving(walker: Walker): boolean {
  return walker.progress > 0 && walker.progress < crossingTick(walker)
}

/** Sends one who is leaving a cell back to its centre, from just where it is. */
export function turnBack(walker: Walker): void {
  walker.heading = OPPOSITE[walker.heading]
  walker.progress = walker.pace - walker.progress
}

/** The cell in which the walker can next choose a direction. */
export function nextStop(map: TileMap, walker: Walker): number {
  return isLeaving(walker) ? map.neighbour(walker.cell, walker.heading) : walker.cell
}

/** How far the walker is past the centre of its cell, in cells: from -0.5 to 0.5. For drawing. */
export function overshoot(walker: Walker): number {
  return walker.progress / walker.pace - (walker.progress < crossingTick(walker) ? 0 : 1)
}
