import { describe, expect, test } from 'vitest'
import { range } from '#shared/engine/basics.ts'
import { seedRandom } from '#shared/engine/random.ts'
import { distancesFrom } from '#shared/grid/distances.ts'
import { TileMap } from '#shared/grid/tile-map.ts'
import { ALGORITHM_IDS, ALGORITHMS, type AlgorithmId } from '#shared/maze/algorithms/index.ts'
import { generateMaze } from '#shared/maze/generate.ts'
import { Lattice } from '#shared/maze/lattice.ts'
import { countLoops } from './faults.ts'

function carved(algorithm: AlgorithmId, columns: number, rows: number, seed: number) {
  const lattice = new Lattice(columns, rows)
  ALGORITHMS[algorithm](lattice, seedRandom(seed))
  return lattice
}

const passagesOf = (lattice: Lattice) => lattice.links().filter((link) => lattice.isOpen(...link))

/** The largest labyrinth, and those of its cells that the house leaves alone. */
function labyrinth(algorithm: AlgorithmId, seed = 1) {
  const rows = generateMaze({ algorithm, style: 'labyrinth', width: 101, height: 101, seed })
  const map = new TileMap(rows, '.o_P')
  const isCell = (tile: number) => map.pointOf(tile).every((place) => place % 2 === 1)
  const cells = map.openTiles.filter((tile) => isCell(tile) && rows[map.yOf(tile)]![map.xOf(tile)] !== '_')
  const deadEndShare = cells.filter((cell) => map.exits(cell).length === 1).length / cells.length
  return { rows, map, cells, deadEndShare }
}

describe.each(ALGORITHM_IDS)('%s', (algorithm) => {
  test.each([
    [2, 2],
    [4, 10],
    [13, 7],
  ])('joins all of %d×%d cells, and only the automaton leaves loops', (columns, rows) => {
    const lattice = carved(algorithm, columns, rows, 3)
    const reached = new Set([0])
    for (const cell of reached) for (const exit of lattice.exits(cell)) reached.add(exit)
    expect(reached.size).toBe(lattice.size)
    if (algorithm !== 'cellular-automaton') expect(passagesOf(lattice)).toHaveLength(lattice.size - 1)
  })
})

describe('in a labyrinth', () => {
  test.each([
    ['backtracker', 0.1],
    ['binary-tree', 0.25],
    ['wilson', 0.294],
    ['aldous-broder', 0.294],
    ['kruskal', 0.306],
    ['prim', 0.355],
  ] as const)('%s makes its known share of dead ends, %d', (algorithm, share) => {
    expect(Math.abs(labyrinth(algorithm).deadEndShare - share)).toBeLessThan(0.015)
  })

  test('recursive division leaves a wall across the whole maze with two gaps at most', () => {
    const gapsInLines = (algorithm: AlgorithmId) =>
      labyrinth(algorithm)
        .rows.slice(1, -1)
        .map((row) => row.replaceAll(/[^.]/g, '').length)
    expect(Math.min(...gapsInLines('recursive-division'))).toBeLessThanOrEqual(2)
    expect(Math.min(...gapsInLines('kruskal'))).toBeGreaterThan(10)
  })

  test('the backtracker winds over twice as far as Prim', () => {
    const farthest = (algorithm: AlgorithmId) => {
      const { map, cells } = labyrinth(algorithm)
      const distances = distancesFrom(map, [cells[0]!])
      return Math.max(...cells.map((cell) => distances[cell]!))
    }
    expect(farthest('backtracker')).toBeGreaterThan(2 * farthest('prim'))
  })

  test('the binary tree drifts: the way to the top left corner never leads down or right', () => {
    const { map, cells } = labyrinth('binary-tree')
    const distances = distancesFrom(map, [map.tileAt(1, 1)])
    expect(cells.filter((cell) => distances[cell] !== map.xOf(cell) + map.yOf(cell) - 2)).toEqual([])
  })

  test('the sidewinder has an open top row, and no dead end that points up', () => {
    const { rows, map, cells } = labyrinth('sidewinder')
    expect(rows[1]).toMatch(/^#[.o]+#$/)
    expect(cells.filter((cell) => map.exits(cell).join() === 'DOWN')).toEqual([])
  })

  test('the fractal repeats its first square', () => {
    const { rows } = labyrinth('fractal-tessellation')
    const square = (x: number, y: number) =>
      rows.slice(y, y + 31).map((row) => row.slice(x, x + 31).replace('o', '.'))
    expect(square(33, 1)).toEqual(square(1, 1))
    expect(square(1, 33)).toEqual(square(1, 1))
  })

  test('the automaton grows long lanes, with loops and few dead ends', () => {
    const { map, deadEndShare } = labyrinth('cellular-automaton')
    expect(countLoops(map)).toBeGreaterThan(20)
    expect(deadEndShare).toBeLessThan(0.15)
  })
})

test.each(['wilson', 'aldous-broder'] as const)(
  '%s makes the 15 mazes of 3×2 cells equally often',
  (algorithm) => {
    const counts = new Map<string, number>()
    for (const seed of range(4500)) {
      const maze = passagesOf(carved(algorithm, 3, 2, seed)).join(' ')
      counts.set(maze, (counts.get(maze) ?? 0) + 1)
    }
    const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 300) ** 2 / 300, 0)
    expect(counts.size).toBe(15)
    // Passed by 99 fair samples in 100.
    expect(chiSquared).toBeLessThan(29.1)
  },
)

test('Eller never goes back to a row: a taller maze begins with the same rows', () => {
  const upperRows = (rows: number) =>
    passagesOf(carved('eller', 12, rows, 5)).filter(([from]) => from < 12 * 9)
  expect(upperRows(30)).toEqual(upperRows(10))
})
