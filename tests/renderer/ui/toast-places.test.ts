import { expect, it } from 'vitest'
import { placeToast } from '#renderer/ui/toast-places.ts'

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
