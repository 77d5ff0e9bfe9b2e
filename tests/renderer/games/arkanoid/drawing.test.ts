import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  cellAt,
  cellsBetween,
  drawn,
  isOutside,
  nearestCell,
  withMirrorImage,
} from '#renderer/games/arkanoid/editor/drawing.ts'
import {
  CLASSIC_GRID as GRID,
  drawingOf,
  levelOf,
  type DrawnBrick,
} from '#renderer/games/arkanoid/editor/grids.ts'
import { boardOf } from '#shared/games/arkanoid/deluxe/levels/index.ts'
import type { Level } from '#shared/games/arkanoid/level.ts'

test('a point picks the brick under it, or the nearest half step', () => {
  expect([0, 24, 26, 199, 500].map((x) => cellAt(GRID, x, 15, 2).halfColumn)).toEqual([0, 0, 2, 14, 14])
  expect(cellAt(GRID, 100, 999, 1)).toEqual({ halfColumn: 7, row: 35 })
})

test('a quick stroke leaves no gaps', () => {
  const cells = cellsBetween({ halfColumn: 0, row: 0 }, { halfColumn: 6, row: 1 }, 2)
  expect(cells.map(({ halfColumn }) => halfColumn)).toEqual([2, 4, 6])
})

test('the mirror doubles a brick, except in the middle', () => {
  expect(withMirrorImage(GRID, { halfColumn: 6, row: 1 }, true)[1]).toEqual({ halfColumn: 8, row: 1 })
  expect(withMirrorImage(GRID, { halfColumn: 7, row: 1 }, true)).toHaveLength(1)
})

test('bricks off the grid stay until they are drawn over', () => {
  const level: Level = [
    [3, 4, 0],
    [103, 4, 1],
  ]
  expect(drawn(GRID, level, { halfColumn: 0, row: 0 }, 1)).toEqual([
    [103, 4, 1],
    [0, 0, 1],
  ])
  expect(drawn(GRID, level, { halfColumn: 4, row: 9 }, 'erase')).toBe(level)
})

test('no drawing makes bricks overlap', () => {
  const cell = fc.record({ halfColumn: fc.nat(14), row: fc.nat(2) })
  fc.assert(
    fc.property(
      fc.array(fc.tuple(cell, fc.constantFrom(0, 1, 'erase' as const)), { minLength: 20 }),
      (dabs) => {
        const level = dabs.reduce<DrawnBrick[]>((before, dab) => drawn(GRID, before, ...dab), [])
        for (const [x, y] of level) {
          expect(level.filter((other) => other[1] === y && Math.abs(other[0] - x) < 25)).toHaveLength(1)
        }
      },
    ),
    { seed: 1 },
  )
})

test('any brick, however far outside the grid, is erased at its nearest cell', () => {
  const coordinate = fc.oneof(fc.integer({ min: -40, max: 420 }), fc.integer({ min: -100_000, max: 100_000 }))
  fc.assert(
    fc.property(coordinate, coordinate, (x, y) => {
      expect(drawn(GRID, [[x, y, 0]], nearestCell(GRID, [x, y, 0]), 'erase')).toEqual([])
    }),
    { seed: 1, numRuns: 500 },
  )
  expect([-25, -24, 199, 200].map((x) => isOutside(GRID, [x, 0, 0]))).toEqual([true, false, false, true])
  expect([-10, -9, 359, 360].map((y) => isOutside(GRID, [0, y, 0]))).toEqual([true, false, false, true])
})

test('a Deluxe level comes back from the editor as it went in', () => {
  for (const level of [20, 28].map(boardOf)) expect(levelOf(drawingOf(level))).toEqual(level)
})
