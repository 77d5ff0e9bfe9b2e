import { expect, test } from 'vitest'
import { fitBounds } from '#electron/shell/placement.ts'

const laptop = { x: 0, y: 0, width: 1366, height: 728 }
const monitor = { x: 1366, y: 0, width: 2560, height: 1400 }
const onMonitor = { x: 2000, y: 100, width: 1600, height: 1000 }

test.each([
  ['a first start on a small display', undefined, [laptop], { width: 1280, height: 698 }],
  ['a display that is there', onMonitor, [laptop, monitor], onMonitor],
  ['a display that is gone', onMonitor, [laptop], { width: 1366, height: 698 }],
  ["Wayland's 0,0", { x: 0, y: 0, width: 900, height: 650 }, [laptop], { width: 900, height: 650 }],
  [
    'a title bar out of reach',
    { x: 50, y: -300, width: 1, height: 1 },
    [laptop],
    { width: 800, height: 400 },
  ],
])('the window is placed for %s', (_case, saved, areas, expected) => {
  expect(fitBounds(saved, laptop, areas)).toEqual(expected)
})
