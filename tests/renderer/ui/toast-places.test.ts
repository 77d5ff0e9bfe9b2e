import { expect, it } from 'vitest'
import { placeToast, WEIGHTS } from '#renderer/ui/toast-places.ts'

const ROOM = { x: 0, y: 0, width: 800, height: 600 }
const toastAt = (x: number, y: number) => ({ x, y, width: 300, height: 40 })
const band = (y: number, height: number, weight = 1000) => ({ x: 0, y, width: 800, height, weight })

it('takes the top right corner, or else the free place nearest an edge', () => {
  expect(placeToast(toastAt(0, 0), false, ROOM, [])).toEqual(toastAt(500, 0))
  expect(placeToast(toastAt(0, 0), false, ROOM, [band(0, 60)])).toEqual(toastAt(500, 560))
  expect(placeToast(toastAt(0, 0), false, ROOM, [band(0, 60), band(500, 100)])).toEqual(toastAt(500, 60))
})

it('covers words sooner than a button', () => {
  const obstacles = [band(0, 200), band(200, 40, 10), band(240, 360)]
  expect(placeToast(toastAt(0, 0), false, ROOM, obstacles).y).toBe(200)
})

it('stays where it is being read, until a button comes under it', () => {
  expect(placeToast(toastAt(0, 560), true, ROOM, [])).toEqual(toastAt(0, 560))
  expect(placeToast(toastAt(0, 560), true, ROOM, [band(590, 10)])).toEqual(toastAt(500, 0))
})

it('a toast leaves the edge of a button, even if all else is words', () => {
  const area = { x: 0, y: 0, width: 1000, height: 600 }
  const placed = { x: 560, y: 550, width: 440, height: 50 }
  const edge = { x: 560, y: 599, width: 20, height: 20, weight: WEIGHTS.control }
  const { x, y } = placeToast(placed, true, area, [edge, { ...area, weight: WEIGHTS.words }])
  expect([x, y]).toEqual([560, 0])
})
