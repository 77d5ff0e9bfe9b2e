import type { Random } from '#shared/engine/random.ts'
import type { Lattice } from '../lattice.ts'
import { aldousBroder } from './aldous-broder.ts'
import { backtracker } from './backtracker.ts'
import { binaryTree } from './binary-tree.ts'
import { cellularAutomaton } from './cellular-automaton.ts'
import { eller } from './eller.ts'
import { fractalTessellation } from './fractal-tessellation.ts'
import { kruskal } from './kruskal.ts'
import { prim } from './prim.ts'
import { recursiveDivision } from './recursive-division.ts'
import { sidewinder } from './sidewinder.ts'
import { wilson } from './wilson.ts'

/** The default first. */
export const ALGORITHM_IDS = [
  'recursive-division',
  'backtracker',
  'kruskal',
  'prim',
  'wilson',
  'aldous-broder',
  'eller',
  'sidewinder',
  'binary-tree',
  'fractal-tessellation',
  'cellular-automaton',
] as const

export type AlgorithmId = (typeof ALGORITHM_IDS)[number]

/** Each leaves every cell of the lattice joined to every other. */
export const ALGORITHMS: Record<AlgorithmId, (lattice: Lattice, random: Random) => void> = {
  'recursive-division': recursiveDivision,
  backtracker,
  kruskal,
  prim,
  wilson,
  'aldous-broder': aldousBroder,
  eller,
  sidewinder,
  'binary-tree': binaryTree,
  'fractal-tessellation': fractalTessellation,
  'cellular-automaton': cellularAutomaton,
}
