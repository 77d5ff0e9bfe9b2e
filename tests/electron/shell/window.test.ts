import { expect, test } from 'vitest'
import { fitBounds } from '#electron/shell/placement.ts'
import { expectExit, openShell, PATIENTLY } from '../host-support/built-shell.ts'
import { filesOf, tempDir } from '../host-support/folders.ts'

const laptop = { x: 0, y: 0, width: 1366, height: 728 }
const monitor = { x: 1366, y: 0, width: 2560, height: 1400 }
const onMonitor = { x: 2000, y: 100, width: 1600, height: 1000 }

test.each([
  ['a first start on a small display', undefined, [laptop], { width: 1280, height: 728 }],
  ['a display that is there', onMonitor, [laptop, monitor], onMonitor],
  ['a display that is gone', onMonitor, [laptop], { width: 1366, height: 728 }],
  ["Wayland's 0,0", { x: 0, y: 0, width: 900, height: 700 }, [laptop], { width: 900, height: 700 }],
  [
    'a title bar out of reach',
    { x: 50, y: -300, width: 1, height: 1 },
    [laptop],
    { width: 800, height: 600 },
  ],
])('the window is placed for %s', (_case, saved, areas, expected) => {
  expect(fitBounds(saved, laptop, areas)).toEqual(expected)
})

test('size, place and fullscreen are stored with no quit event, and come back', async () => {
  const dir = tempDir()
  const { electron, window, bridge } = await openShell(dir)
  const bounds = { x: 40, y: 50, width: 1000, height: 700 }
  window.bounds = bounds
  window.events.emit('move')
  const stored = () => filesOf(electron.paths.get('userData')!)['window.json.bak']
  await expect.poll(stored, PATIENTLY).toContain('"width":1000')
  await bridge.call('setFullscreen', true)
  window.close()
  await expectExit(electron)

  const again = await openShell(dir)
  expect(again.window.bounds).toEqual(bounds)
  expect(again.loaded.host.isFullscreen).toBe(true)
})

test('F11 and Alt+Enter switch fullscreen once a press, unseen by the page', async () => {
  const { window, events } = await openShell(tempDir())
  const press = (input: object) =>
    window.pageEvents.emit('before-input-event', {}, { type: 'keyDown', alt: false, ...input })
      .defaultPrevented
  expect(press({ key: 'F11' })).toBe(true)
  expect(press({ key: 'F11', isAutoRepeat: true })).toBe(true)
  expect(press({ key: 'F11', type: 'keyUp' })).toBe(false)
  expect(press({ key: 'Enter' })).toBe(false)
  expect(press({ key: 'Enter', alt: true })).toBe(true)
  expect(events).toEqual([true, false].map((data) => ({ name: 'fullscreen', data })))
})

test('the display is kept awake during play only', async () => {
  const { electron, bridge } = await openShell(tempDir())
  const held: number[] = []
  for (const isOn of [false, true, true, false]) {
    await bridge.call('keepAwake', isOn)
    held.push(electron.blockers.size)
  }
  expect(held).toEqual([0, 1, 1, 0])
})
