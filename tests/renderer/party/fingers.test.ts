import { expect, test } from 'vitest'
import { Fingers } from '#renderer/guest/fingers.ts'
import { Swipe } from '#renderer/guest/gestures.ts'
import { HeldControls } from '#renderer/guest/held-controls.ts'

const [THUMB, PALM] = [1, 2]

function hand(gesture: ConstructorParameters<typeof Fingers>[0]) {
  const fingers = new Fingers(gesture)
  let timeStamp = 0
  const touch = (type: 'down' | 'move' | 'up', pointerId: number, clientX = 0, afterMs = 16) => {
    timeStamp += afterMs
    fingers[type]({
      pointerId,
      clientX,
      clientY: 0,
      timeStamp,
      buttons: 1,
      pointerType: 'touch',
      target: null,
    })
  }
  return touch
}

function dragging() {
  const points: number[] = []
  const note = ({ clientX }: { clientX: number }) => void points.push(clientX)
  return { points, touch: hand({ down: note, move: note, up() {} }) }
}

function swiping({ staysHeld = true } = {}) {
  const said: string[] = []
  const held = new HeldControls((message) => said.push(Object.values(message).join(' ')))
  return { said, touch: hand(new Swipe(held, (direction) => direction, staysHeld)) }
}

test('a finger that lands, slips and lifts during a drag changes nothing', () => {
  const { points, touch } = dragging()
  touch('down', THUMB, 100)
  touch('move', THUMB, 130)
  touch('down', PALM, 300)
  touch('move', PALM, 340)
  touch('move', THUMB, 150)
  touch('move', PALM, 343, 1000)
  touch('up', PALM)
  touch('move', THUMB, 152)
  expect(points).toEqual([100, 130, 150, 152])
})

test('a finger that rests on the glass keeps no thumb from swiping or tapping, and its lifting is no tap', () => {
  const { said, touch } = swiping()
  const swipeRight = () => {
    touch('down', THUMB, 100)
    touch('move', THUMB, 140)
    touch('up', THUMB)
  }
  touch('down', PALM, 300)
  swipeRight()
  touch('down', THUMB, 100)
  touch('up', THUMB)
  expect(said).toEqual(['press RIGHT', 'release RIGHT'])
  swipeRight()
  touch('up', PALM, 300, 1000)
  expect(said.at(-1)).toBe('press RIGHT')
})

test.each([true, false])("another finger's tap does not end a swipe (stays held: %s)", (staysHeld) => {
  const { said, touch } = swiping({ staysHeld })
  touch('down', THUMB, 100)
  touch('move', THUMB, 140)
  touch('down', PALM, 300)
  touch('up', PALM)
  touch('move', THUMB, 100)
  expect(said).toEqual(['press RIGHT', 'press LEFT'])
})
