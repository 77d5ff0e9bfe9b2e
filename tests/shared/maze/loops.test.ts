import { describe, expect, test } from 'vitest'
import { TileMap } from '#shared/grid/tile-map.ts'
import { ALGORITHM_IDS } from '#shared/maze/algorithms/index.ts'
import { difficultyOf } from '#shared/maze/difficulty.ts'
import { generateMaze } from '#shared/maze/generate.ts'
import { LOOP_AMOUNTS } from '#shared/maze/loops.ts'
import { countLoops, hasSingleWayIn, labyrinthFaults } from './faults.ts'

const mapOf = (rows: string[]) => new TileMap(rows, '.o_P')

describe.each(ALGORITHM_IDS)('%s', (algorithm) => {
  test.each([
    [15, 15],
    [21, 21],
    [40, 31],
  ])('opens more and more walls of the same %i×%i labyrinth', (width, height) => {
    const mazes = LOOP_AMOUNTS.map((loops) =>
      generateMaze({ algorithm, style: 'labyrinth', width, height, loops, seed: 5 }),
    )
    for (const rows of mazes) expect(labyrinthFaults(rows, width, height), rows.join('\n')).toEqual([])
    const [none, some, many] = mazes.map(mapOf) as [TileMap, TileMap, TileMap]
    expect(none.openTiles.filter((tile) => !some.isOpen(tile) || !many.isOpen(tile))).toEqual([])
    expect(countLoops(some)).toBeGreaterThan(countLoops(none))
    expect(countLoops(many)).toBeGreaterThanOrEqual(countLoops(some))
    expect(hasSingleWayIn(many)).toBe(false)
  })
})

test('an arcade maze is the same with any loops', () => {
  const request = { algorithm: 'prim', style: 'arcade', seed: 5 } as const
  expect(generateMaze({ ...request, loops: 'many' })).toEqual(generateMaze(request))
})

test('a maze is graded harder for its dead ends and its size', () => {
  const gradeOf = (side: number, loops: 'none' | 'some') =>
    difficultyOf(
      generateMaze({
        algorithm: 'backtracker',
        style: 'labyrinth',
        width: side,
        height: side,
        loops,
        seed: 1,
      }),
    ).grade
  expect([gradeOf(21, 'some'), gradeOf(29, 'some'), gradeOf(21, 'none'), gradeOf(101, 'some')]).toEqual([
    'easy',
    'fair',
    'hard',
    'brutal',
  ])
})
