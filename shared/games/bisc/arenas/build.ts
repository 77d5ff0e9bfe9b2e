import { at, range } from '#shared/engine/basics.ts'
import type { Direction } from '#shared/grid/direction.ts'
import type { Options } from '../options.ts'
import { FLOOR, GATE, terrainOf, type Terrain } from '../terrain.ts'
import { LAYOUT_SIDE, type Layout } from './layouts.ts'

/** How far from the border the starting places lie. */
const inset = (size: number): number => Math.floor(size / 4)

export function buildTerrain(layout: Layout, size: number): Terrain {
  const fold = (index: number): number => Math.min(index, size - 1 - index)
  const shrink = (index: number): number =>
    Math.min(LAYOUT_SIDE - 1, Math.floor(((2 * index + 1) * LAYOUT_SIDE) / size))
  const marks = range(size * size).map((cell) => {
    const x = fold(cell % size)
    const y = fold(Math.floor(cell / size))
    const mark = at(at(layout, shrink(y)), shrink(x))
    const isStrayGate = mark === GATE && x > 0 && y > 0
    return isStrayGate || isStartingGround(x - inset(size), y - inset(size)) ? FLOOR : mark
  })
  return terrainOf(size, marks.join(''))
}

/** The patches of any number of players, and the lane down which they set off. Counted from the first seat's place. */
function isStartingGround(x: number, y: number): boolean {
  return x >= -2 && (Math.abs(y) <= 1 || (y === 2 && x <= 0))
}

export interface Place {
  x: number
  y: number
  heading: Direction
}

export function startingPlaces(options: Options, rotation: number): Place[] {
  return startingCells(options, rotation).map(([x, y]) => ({
    x,
    y,
    heading: x < options.size / 2 ? 'RIGHT' : 'LEFT',
  }))
}

function startingCells({ size, players, teams }: Options, rotation: number): [number, number][] {
  const near = inset(size)
  const far = size - 1 - near
  const corners: [number, number][] = [
    [near, near],
    [far, far],
    [far, near],
    [near, far],
  ]
  // Partners share a half.
  if (teams) return [0, 3, 2, 1].map((corner) => at(corners, corner))
  if (players !== 3) return corners.slice(0, players)
  // No three places in a square are quite alike, so the seats take turns at them.
  const triangle: [number, number][] = [
    [near - 1, near + 1],
    [far + 1, near + 1],
    [Math.floor((size - 1) / 2), far],
  ]
  return range(3).map((seat) => at(triangle, (seat + rotation) % 3))
}
