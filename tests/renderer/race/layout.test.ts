import fc from 'fast-check'
import { expect, test } from 'vitest'
import { HEAD, laneBoxes } from '#renderer/race/layout.ts'

const shapes = (least: number, most: number) => fc.double({ min: least, max: most, noNaN: true })

test('lanes keep their shape, and with their heads they fit the field and never overlap', () => {
  const property = fc.property(
    fc.integer({ min: 2, max: 4 }),
    shapes(0.6, 2.6),
    shapes(0.4, 1.8),
    (count, field, lane) => {
      const boxes = laneBoxes(count, field, lane)
      const side = HEAD.width / field
      const wholes = boxes.map(({ x, y, width, height, head, headHeight }) => ({
        left: x - (head === 'left' ? side : 0),
        right: x + width + (head === 'right' ? side : 0),
        top: y - headHeight,
        bottom: y + height,
      }))
      expect(boxes).toHaveLength(count)
      for (const { width, height } of boxes) expect((field * width) / height).toBeCloseTo(lane)
      for (const [index, one] of wholes.entries()) {
        expect(Math.min(one.left, one.top, 1 - one.right, 1 - one.bottom)).toBeGreaterThan(-1e-9)
        for (const other of wholes.slice(index + 1))
          expect(one.right < other.left || one.bottom < other.top).toBe(true)
      }
    },
  )
  fc.assert(property, { seed: 1 })
})
