import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { range } from '#shared/engine/basics.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { ALGORITHM_IDS } from '#shared/maze/algorithms/index.ts'
import { generateMaze, MAZE_STYLES } from '#shared/maze/generate.ts'
import { traceMaze } from '#shared/maze/trace.ts'
import { arcadeFaults, labyrinthFaults } from './faults.ts'

const side = fc.integer({ min: 15, max: 45 })

describe.each(ALGORITHM_IDS)('%s', (algorithm) => {
  test('makes sound arcade boards, all different', () => {
    const mazes = range(40).map((seed) => generateMaze({ algorithm, style: 'arcade', seed }))
    for (const rows of mazes) expect(arcadeFaults(rows), rows.join('\n')).toEqual([])
    expect(new Set(mazes.map((rows) => rows.join())).size).toBe(mazes.length)
  })

  test('makes sound labyrinths of odd and even sizes', () => {
    const isSound = fc.property(side, side, fc.nat(), (width, height, seed) => {
      const rows = generateMaze({ algorithm, style: 'labyrinth', width, height, seed })
      expect(labyrinthFaults(rows, width, height), rows.join('\n')).toEqual([])
    })
    const examples: [number, number, number][] = [
      [15, 15, 1],
      [16, 16, 1],
      [40, 31, 1],
      [15, 101, 1],
      [101, 101, 1],
    ]
    fc.assert(isSound, { seed: 1, numRuns: 15, examples })
  })

  test.each(MAZE_STYLES)('traces the very %s maze that the seed gives', (style) => {
    const request = { algorithm, style, seed: 7 }
    const { start, changes, carvedCount, rows } = traceMaze((watch) => generateMaze(request, watch))
    const tiles = start.map((row) => row.split(''))
    for (const { x, y, tile } of changes) tiles[y]![x] = tile

    expect(tiles.map((row) => row.join(''))).toEqual(rows)
    expect(rows).toEqual(generateMaze(request))
    expect(carvedCount).toBeGreaterThan(50)
    expect(changes.slice(0, carvedCount).every(({ tile }) => '#_'.includes(tile))).toBe(true)
  })
})

test('a trace starts from solid rock for a carver, and from an open floor for a builder', () => {
  const startOf = (algorithm: 'prim' | 'recursive-division') =>
    traceMaze((watch) =>
      generateMaze({ algorithm, style: 'labyrinth', width: 15, height: 15, seed: 1 }, watch),
    ).start
  expect(startOf('prim').join('')).toMatch(/^#+$/)
  expect(startOf('recursive-division').slice(1, 3)).toEqual(['#_____________#', '#_#_#_#_#_#_#_#'])
})

test.each([
  [14, 15],
  [15, 102],
  [20.5, 20],
  [NaN, 20],
  [1e9, 1e9],
])('a labyrinth of %d×%d is refused with the limits', (width, height) => {
  const generate = () => generateMaze({ algorithm: 'prim', style: 'labyrinth', width, height, seed: 1 })
  expect(generate).toThrow(InputError)
  expect(generate).toThrow('from 15x15 to 101x101')
})

test('an arcade maze of another size is refused', () => {
  const generate = () => generateMaze({ algorithm: 'prim', style: 'arcade', width: 40, height: 31, seed: 1 })
  expect(generate).toThrow('always 28x31, not 40x31')
})

test('the checks notice a dead end and a sealed corner', () => {
  const rows = generateMaze({ algorithm: 'prim', style: 'arcade', seed: 1 })
  const walled = (from: string[], x: number, y: number) =>
    from.with(y, `${from[y]!.slice(0, x)}#${from[y]!.slice(x + 1)}`)
  expect(arcadeFaults(walled(rows, 2, 1))).toContain('has no dead end, and no area with one way in')
  expect(arcadeFaults(walled(walled(rows, 2, 1), 1, 2))).toContain('can all be reached')
})
