import fc from 'fast-check'
import { expect, it } from 'vitest'
import { addOutline, traceWalls, wallsOf } from '#renderer/maze/outline.ts'

const trace = (rows) =>
  traceWalls({ x: 0, y: 0, width: rows[0].length, height: rows.length }, wallsOf(rows, '#'))

it('traces a wall of many tiles as one loop, with corners that point into it', () => {
  const [loop, ...others] = trace(['##.', '###'])
  expect(others).toEqual([])
  expect(loop.map(({ x, y, inX, inY }) => [x, y, inX, inY])).toEqual([
    [2, 0, -1, 1],
    [2, 1, -1, 1],
    [3, 1, -1, 1],
    [3, 2, -1, -1],
    [0, 2, 1, -1],
    [0, 0, 1, 1],
  ])
})

it('keeps walls that touch at a corner apart, and traces a hole', () => {
  expect(trace(['#.', '.#'])).toHaveLength(2)
  expect(trace(['###', '#.#', '###'])).toHaveLength(2)
})

it('encloses exactly the walls of any board', () => {
  const row = fc.string({ unit: fc.constantFrom('#', '.'), minLength: 6, maxLength: 6 })
  const areaOf = (loop) => loop.reduce((sum, { x, y }, index) => sum + x * (y - loop.at(index - 1).y), 0)
  fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 6 }), (rows) => {
      const enclosed = trace(rows).reduce((sum, loop) => sum + areaOf(loop), 0)
      expect(enclosed).toBe(rows.join('').replaceAll('.', '').length)
    }),
    { seed: 1 },
  )
})

it('draws a wall of one tile as a square, where a longer one is a line', () => {
  const sizeOf = (rows) => {
    const points: number[][] = []
    const path = { moveTo() {}, closePath() {}, arcTo: (x, y) => points.push([x, y]) }
    addOutline(path, trace(rows), { inset: 0.5, radius: 0.5 })
    const spread = (values) => Math.max(...values) - Math.min(...values)
    return [0, 1].map((axis) => spread(points.map((point) => point[axis])))
  }
  expect(sizeOf(['##'])).toEqual([1, 0])
  expect(sizeOf(['#'])).toEqual([0.52, 0.52])
})
