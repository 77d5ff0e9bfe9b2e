import { InputError } from '#shared/engine/input-error.ts'
import { seedRandom, type Random } from '#shared/engine/random.ts'
import { ALGORITHMS, type AlgorithmId } from './algorithms/index.ts'
import { ARCADE_SIZE, buildArcade } from './arcade.ts'
import type { Carve, FloorPlan } from './floor-plan.ts'
import { buildLabyrinth } from './labyrinth.ts'
import { Lattice } from './lattice.ts'
import type { Loops } from './loops.ts'

export const MAZE_STYLES = ['arcade', 'labyrinth'] as const

export type MazeStyle = (typeof MAZE_STYLES)[number]

/** In tiles, for the width and the height alike. */
export const LABYRINTH_SIDE = { min: 15, max: 101 } as const

export interface MazeRequest {
  algorithm: AlgorithmId
  style: MazeStyle
  /** In tiles; 28×31 if left out, which is the only size of the arcade style. */
  width?: number
  height?: number
  /** Opened in a labyrinth; none if left out. An arcade maze has its own. */
  loops?: Loops
  seed: number
}

/** Throws an `InputError` that gives the limits, unless the style comes in this size. */
function checkMazeSize(style: MazeStyle, width: number, height: number): void {
  const size = `${width}x${height}`
  if (style === 'arcade') {
    if (width === ARCADE_SIZE.width && height === ARCADE_SIZE.height) return
    const only = `${ARCADE_SIZE.width}x${ARCADE_SIZE.height}`
    const message = `An arcade maze is always ${only}, not ${size}. Other sizes need the labyrinth style.`
    throw new InputError(message, 'arcadeSize', { size, only })
  }
  const { min, max } = LABYRINTH_SIDE
  if ([width, height].every((side) => Number.isInteger(side) && side >= min && side <= max)) return
  const message = `A labyrinth is from ${min}x${min} to ${max}x${max} tiles, not ${size}.`
  throw new InputError(message, 'labyrinthSize', { size, min, max })
}

/** Is shown each lattice just before it is carved. The last one becomes the maze. */
export type Watch = (plan: FloorPlan, lattice: Lattice) => void

export function carveWith(algorithm: AlgorithmId, random: Random, watch?: Watch): Carve {
  return (plan, columns) => {
    const lattice = new Lattice(columns, plan.ys.length)
    watch?.(plan, lattice)
    ALGORITHMS[algorithm](lattice, random)
    return lattice
  }
}

/** Rows of `#` wall, `.` dot, `o` energizer, `_` bare corridor, `H` house, `-` door and `P` start. */
export function generateMaze(request: MazeRequest, watch?: Watch): string[] {
  const {
    algorithm,
    style,
    width = ARCADE_SIZE.width,
    height = ARCADE_SIZE.height,
    loops = 'none',
    seed,
  } = request
  checkMazeSize(style, width, height)
  const random = seedRandom(seed)
  const carve = carveWith(algorithm, random, watch)
  return style === 'arcade' ? buildArcade(carve, random) : buildLabyrinth(width, height, carve, loops)
}
