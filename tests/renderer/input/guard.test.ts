import { expect, it } from 'vitest'
import { Guard, type Arrival } from '#renderer/input/guard.ts'

/** Something appears at time 0. Gives whether each press after that counts. */
function counted(arrival: Arrival | undefined, ...presses: [id: string, at: number][]) {
  const guard = new Guard()
  for (const [id, at] of presses) if (at < 0) guard.press(id, at)
  guard.begin(arrival, 0)
  return presses.filter(([, at]) => at >= 0).map(([id, at]) => guard.press(id, at))
}

it('lets a screen with no guard take a fresh press at once', () => {
  expect(counted(undefined, ['Enter', -5], ['Enter', 1])).toEqual([true])
})

it('ignores the second half of a double press, and takes a later press', () => {
  expect(counted('asked', ['Enter', -5], ['Enter', 150], ['Enter', 600])).toEqual([false, true])
})

it('never holds up somebody who goes on with another key', () => {
  expect(counted('asked', ['Enter', -5], ['ArrowUp', 50], ['Enter', 100])).toEqual([true, true])
})

it('ignores every press just after a surprise, and mashing for as long as it lasts', () => {
  const mashing = Array.from({ length: 30 }, (_, index): [string, number] => ['AD'[index % 2]!, index * 300])
  expect(counted('unasked', ...mashing)).not.toContain(true)
  expect(counted('unasked', ...mashing, ['A', 9300]).at(-1)).toBe(true)
  expect(counted('unasked', ['W', -2000], ['A', 400], ['W', 700])).toEqual([false, false])
})

it('takes a name from the first key that was not being mashed', () => {
  expect(counted('unasked', ['A', 500], ['L', 650], ['A', 700])).toEqual([false, true, true])
})

it('takes a dialog that is slow to come for a surprise', () => {
  expect(counted('asked', ['Enter', -3000], ['Escape', 100])).toEqual([false])
})

it('lets no key repeat that was held from before', () => {
  const guard = new Guard()
  guard.press('ArrowDown', 0)
  expect(guard.mayRepeat('ArrowDown')).toBe(true)
  guard.begin(undefined, 10)
  expect(guard.mayRepeat('ArrowDown')).toBe(false)
})
