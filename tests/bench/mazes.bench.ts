import { range } from '#shared/engine/basics.ts'
import { ALGORITHM_IDS, type AlgorithmId } from '#shared/maze/algorithms/index.ts'
import { generateMaze } from '#shared/maze/generate.ts'
import { LOOP_AMOUNTS } from '#shared/maze/loops.ts'
import { arcadeFaults, labyrinthFaults } from '#tests/shared/maze/faults.ts'
import { atLeast, freshSeed, leastSecondsFor, under, worstOf, type Row } from './measure.ts'

const ARCADE_COUNT = 2000
const LABYRINTH_COUNT = 30
const LABYRINTH_SIZES = [
  [15, 15],
  [40, 31],
  [101, 101],
] as const

function arcadeMazes(algorithm: AlgorithmId, first: number): string[][] {
  return range(ARCADE_COUNT).map((index) => generateMaze({ algorithm, style: 'arcade', seed: first + index }))
}

export function measure(): Row[] {
  const rates: Record<string, number> = {}
  let faulty = 0
  let slowestSeconds = 0
  for (const algorithm of ALGORITHM_IDS) {
    const first = freshSeed()
    faulty += arcadeMazes(algorithm, first).filter((maze) => arcadeFaults(maze).length > 0).length
    rates[algorithm] = ARCADE_COUNT / leastSecondsFor(() => arcadeMazes(algorithm, first))

    for (const [width, height] of LABYRINTH_SIZES) {
      for (let count = 0; count < LABYRINTH_COUNT; count++) {
        let maze: string[] = []
        const loops = LOOP_AMOUNTS[count % LOOP_AMOUNTS.length]
        const request = { algorithm, style: 'labyrinth', width, height, loops, seed: freshSeed() } as const
        const seconds = leastSecondsFor(() => (maze = generateMaze(request)))
        if (width === 101) slowestSeconds = Math.max(slowestSeconds, seconds)
        if (labyrinthFaults(maze, width, height).length > 0) faulty++
      }
    }
  }
  const checked = ALGORITHM_IDS.length * (ARCADE_COUNT + LABYRINTH_SIZES.length * LABYRINTH_COUNT)
  return [
    atLeast('Arcade mazes by the default algorithm', rates['recursive-division']!, 3000, 'a second'),
    worstOf(atLeast, 'Arcade mazes by any algorithm', rates, 1000, 'a second'),
    under(
      `Slowest 101×101 labyrinth, of ${LABYRINTH_COUNT} by each algorithm`,
      1000 * slowestSeconds,
      50,
      'ms',
    ),
    under(`Faulty mazes, of ${checked.toLocaleString('en')}`, faulty, 1),
  ]
}
