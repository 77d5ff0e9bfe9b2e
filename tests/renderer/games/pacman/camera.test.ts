import fc from 'fast-check'
import { expect, it } from 'vitest'
import { Camera } from '#renderer/games/pacman/view/camera.ts'

const size = (min, max) => fc.record({ width: fc.integer({ min, max }), height: fc.integer({ min, max }) })

it('shows an arcade maze whole', () => {
  const camera = new Camera({ width: 560, height: 620 }, { width: 28, height: 31 })
  expect(camera).toMatchObject({ isFollowing: false, tilePixels: 20, origin: { x: 0, y: 0 } })
  expect(camera.area).toEqual({ x: 0, y: 0, width: 28, height: 31 })
})

it('keeps Pac-Man in view and clear of the minimap, anywhere in any maze', () => {
  fc.assert(
    fc.property(size(400, 3000), size(15, 101), size(0, 100), (canvas, maze, percent) => {
      const camera = new Camera(canvas, maze)
      if (camera.isFollowing) camera.rightMargin = Math.round(Math.min(canvas.width, canvas.height) * 0.35)
      const along = (side) => 12 + Math.round(((maze[side] - 3) * 8 * percent[side]) / 100)
      const place = { x: along('width'), y: along('height') }
      camera.follow(place, Infinity)
      const [x, y] = camera.toCanvas(place)
      const { tilePixels, rightMargin, area } = camera
      expect(Math.min(x, y, canvas.width - rightMargin - x, canvas.height - y)).toBeGreaterThan(tilePixels)
      expect(place.x / 8 - area.x).toBeLessThan(area.width)
      expect(place.y / 8 - area.y).toBeLessThan(area.height)
    }),
    { seed: 1, numRuns: 300 },
  )
})
